import type { ComponentProps, JSX } from 'preact';
import { PACK_SLOTS } from '../../../shared/content/economy';
import type { View } from '../../../shared/protocol/view';
import type { Page } from '../../page/mode';
import { entryFor } from '../../parts/content/entries';
import { Emblem } from '../../parts/emblems/emblem';
import { ActionButton, KeyCap, tipHandlers } from '../../parts/widgets/action-button';
import { isIconName } from '../../parts/widgets/icon';
import { isOnStairs } from '../choices';
import { ACTION_SLOTS, type Controls } from '../controls';
import { aimingOf, type PlayState } from '../play-state';

interface BarProps {
  readonly page: Page;
  readonly view: View;
  readonly state: PlayState;
  readonly controls: Controls;
}

type ButtonProps = ComponentProps<typeof ActionButton>;

const TIPS = {
  forecast: 'Show where the foes would move and mark after what you point at.',
  undo: 'Take back this turn’s steps, unless they uncovered ground or picked something up.',
  explore: 'Walk on until something happens, or you come to the door of a room.',
  stairs: 'Walk to the stairs down, once you have seen them.',
  examine: 'Learn about a monster or a cell. A right click or a long press does the same.',
  log: 'All that has happened, turn by turn.',
};

/** A button's tip goes in the preview line, where the reason for a refusal replaces it. */
function Slot({ bar, ...button }: { bar: BarProps } & Omit<ButtonProps, 'page'>): JSX.Element {
  return <ActionButton page={bar.page} onTip={(tip) => bar.controls.explain(tip)} {...button} />;
}

function named(action: keyof typeof TIPS, caption: string): Omit<ButtonProps, 'page'> {
  return { action, icon: action, caption, tip: TIPS[action] };
}

function described(name: string): Pick<ButtonProps, 'caption' | 'tip'> {
  const { title, text } = entryFor('action', name);
  return { caption: title, tip: text };
}

export function ActionBar(bar: BarProps): JSX.Element {
  const { page, view, state, controls } = bar;
  const { hero, status } = view;
  const previewWait = (tip: string | null): void => controls.preview(tip ? { type: 'wait' } : null);
  return (
    <div class="panel action-bar" role="toolbar" aria-label="Actions">
      <div class={status.threatened ? 'slots actions threatened' : 'slots actions'}>
        {hero.actions.map(({ name, unavailable }, slot) => (
          <Slot
            key={name}
            bar={bar}
            action={ACTION_SLOTS[slot]}
            icon={isIconName(name) ? name : 'spark'}
            {...described(name)}
            pressed={aimingOf(state)?.tool.action === name}
            unavailable={unavailable !== null}
          />
        ))}
        <Slot
          bar={bar}
          action="wait"
          icon="wait"
          {...described('wait')}
          {...(status.threatened && { onTip: previewWait })}
        />
      </div>
      <PackSlots {...bar} />
      <div class="slots">
        <Slot bar={bar} {...named('forecast', 'Forecast')} pressed={page.settings.value.forecast} />
        <Slot bar={bar} {...named('undo', 'Undo')} unavailable={!status.canUndo} />
        {status.turnsLeft === undefined && (
          <>
            <Slot bar={bar} {...named('explore', 'Explore')} unavailable={status.threatened} />
            <Slot
              bar={bar}
              {...named('stairs', 'Stairs')}
              {...(isOnStairs(view) && described('descend'))}
              unavailable={!status.stairsOpen}
            />
          </>
        )}
      </div>
    </div>
  );
}

function PackSlots({ page, view, state, controls }: BarProps): JSX.Element {
  const { items } = view.hero;
  return (
    <div class="slots pack">
      {items.map((item, slot) => {
        const { title, text } = entryFor('item', item);
        const tip = `${title}: ${text}`;
        return (
          <button
            key={slot}
            type="button"
            class="action"
            aria-description={tip}
            aria-pressed={aimingOf(state)?.tool.item === item}
            onClick={() => controls.chooseItem(item)}
            {...tipHandlers(tip, (tip) => controls.explain(tip))}
          >
            <Emblem table="item" name={item} />
            <span>{title}</span>
            {slot === 0 && <KeyCap page={page} action="nextItem" />}
          </button>
        );
      })}
      {Array.from({ length: Math.max(0, PACK_SLOTS - items.length) }, (_, slot) => (
        <span key={slot} class="action empty" />
      ))}
    </div>
  );
}

/** The buttons that only look. */
export function Tools(bar: BarProps): JSX.Element {
  return (
    <>
      <Slot bar={bar} {...named('examine', 'Examine')} pressed={bar.state.stage.kind === 'examining'} />
      <Slot bar={bar} {...named('log', 'Log')} />
    </>
  );
}
