import type { ComponentProps, JSX } from 'preact';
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
  undo: 'Take back this turn’s steps, unless they revealed new ground or picked something up.',
  explore: 'Walk on until something happens, or you come to the door of a room.',
  stairs: 'Walk to the stairs down, once you have seen them.',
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

/** With Wait, Undo and the page's four icons, this many actions make the twelve controls that a fight may show. */
const MOST_ACTIONS = 6;

/** A click on a foe strikes it, so Strike is the button that a full bar leaves to the menu. */
export function hasRoomForStrike({ hero }: View): boolean {
  return hero.actions.length <= MOST_ACTIONS;
}

export function ActionBar(bar: BarProps): JSX.Element {
  const { view, state, controls } = bar;
  const { hero, status } = view;
  const previewWait = (tip: string | null): void => controls.preview(tip ? { type: 'wait' } : null);
  return (
    <div class="action-bar" role="toolbar" aria-label="Actions">
      <div class="slots actions">
        {hero.actions.map(
          ({ name, unavailable }, slot) =>
            (slot > 0 || hasRoomForStrike(view)) && (
              <Slot
                key={name}
                bar={bar}
                action={ACTION_SLOTS[slot]}
                icon={isIconName(name) ? name : 'spark'}
                {...described(name)}
                pressed={aimingOf(state)?.tool.action === name}
                unavailable={unavailable !== null}
              />
            ),
        )}
        <Slot
          bar={bar}
          action="wait"
          icon="wait"
          {...described('wait')}
          {...(status.threatened && { onTip: previewWait })}
        />
      </div>
      <PackSlots {...bar} />
      <div class="slots travel">
        {status.canUndo && <Slot bar={bar} {...named('undo', 'Undo')} />}
        {status.turnsLeft === undefined && !status.threatened && (
          <>
            <Slot bar={bar} {...named('explore', 'Explore')} />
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
            <span class="spoken">{title}</span>
            {slot === 0 && <KeyCap page={page} action="nextItem" />}
          </button>
        );
      })}
    </div>
  );
}
