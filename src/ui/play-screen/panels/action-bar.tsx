import type { ComponentProps, JSX } from 'preact';
import type { View } from '../../../shared/protocol/view';
import { entryFor } from '../../parts/content/entries';
import { Emblem } from '../../parts/emblems/emblem';
import { ActionButton, KeyCap, tipHandlers } from '../../parts/widgets/action-button';
import { Button } from '../../parts/widgets/buttons';
import { isIconName } from '../../parts/widgets/icon';
import { isOnStairs } from '../choices';
import type { PlayProps } from '../controls';
import { ACTION_SLOTS } from '../controls';
import { aimingOf } from '../play-state';

type ButtonProps = ComponentProps<typeof ActionButton>;

const TIPS = {
  undo: 'Take back this turn’s steps, unless they revealed new ground or picked something up.',
  explore: 'Walk on until something happens, or you come to the door of a room.',
  stairs: 'Walk to the stairs down, once you have seen them.',
};

/** A button's tip goes in the preview line, where the reason for a refusal replaces it. */
function Slot({ bar, ...button }: { bar: PlayProps } & Omit<ButtonProps, 'page'>): JSX.Element {
  return <ActionButton page={bar.page} onTip={(tip) => bar.controls.explain(tip)} {...button} />;
}

function named(action: keyof typeof TIPS, caption: string): Omit<ButtonProps, 'page'> {
  return { action, icon: action, caption, tip: TIPS[action] };
}

function described(name: string): Pick<ButtonProps, 'caption' | 'tip'> {
  const { title, text } = entryFor('action', name);
  return { caption: title, tip: text };
}

/** A fight shows at most twelve controls: this many actions, Wait, Undo and the page's four icons. */
const MOST_ACTIONS = 6;

/** When the bar is full, Strike moves to the menu, since a click on a foe strikes it anyway. */
export function hasRoomForStrike({ hero }: View): boolean {
  return hero.actions.length <= MOST_ACTIONS;
}

export function ActionBar(bar: PlayProps): JSX.Element {
  const { view, state, controls } = bar;
  const { hero, status } = view;
  const previewWait = (tip: string | null): void => controls.preview(tip ? { type: 'wait' } : null);
  const actions = hero.actions.map(({ name, unavailable }, slot) => (
    <Slot
      key={name}
      bar={bar}
      action={ACTION_SLOTS[slot]}
      icon={isIconName(name) ? name : 'spark'}
      {...described(name)}
      pressed={aimingOf(state)?.tool.action === name}
      unavailable={unavailable !== null}
    />
  ));
  return (
    <div class="action-bar" role="toolbar" aria-label="Actions">
      <div class="slots actions">
        {actions.slice(hasRoomForStrike(view) ? 0 : 1)}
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
        {status.canUndo && <Slot bar={bar} {...named('undo', 'Undo')} />}
      </div>
    </div>
  );
}

function PackSlots({ page, view, state, controls }: PlayProps): JSX.Element {
  const { items } = view.hero;
  return (
    <div class="slots pack">
      {items.map((item, slot) => {
        const { title, text } = entryFor('item', item);
        const tip = `${title}: ${text}`;
        return (
          <Button
            key={slot}
            class="action"
            aria-description={tip}
            aria-pressed={aimingOf(state)?.tool.item === item}
            onClick={() => controls.chooseItem(item)}
            {...tipHandlers(tip, (tip) => controls.explain(tip))}
          >
            <Emblem table="item" name={item} />
            <span class="spoken">{title}</span>
            {slot === 0 && <KeyCap page={page} action="nextItem" />}
          </Button>
        );
      })}
    </div>
  );
}
