import type { ComponentProps, JSX } from 'preact';
import type { View } from '../../../shared/protocol/view';
import { entryFor } from '../../parts/content/entries';
import { Emblem } from '../../parts/emblems/emblem';
import { ActionButton, KeyCap, tipHandlers } from '../../parts/widgets/action-button';
import { Button } from '../../parts/widgets/buttons';
import { isIconName } from '../../parts/widgets/icon';
import { isOnStairs } from '../choices';
import { ACTION_SLOTS } from '../controls';
import type { PlayProps } from '../play-screen';

type Slot = Omit<ComponentProps<typeof ActionButton>, 'page'>;

const TIPS = {
  undo: 'Take back this turn’s steps, unless they revealed new ground or picked something up.',
  explore: 'Walk on until something happens, or you come to the door of a room.',
  stairs: 'Walk to the stairs down, once you have seen them.',
};

/** A fight shows at most twelve controls: this many actions, Wait, Undo and the page's four icons. */
const MOST_ACTIONS = 6;

/** When the bar is full, Strike moves to the menu, since a click on a foe strikes it anyway. */
export function hasRoomForStrike({ hero }: View): boolean {
  return hero.actions.length <= MOST_ACTIONS;
}

export function ActionBar({ screen: { page, state, controls }, view }: PlayProps): JSX.Element {
  const { hero, status } = view;
  const tool = state.tool.value;
  const canTravel = status.turnsLeft === undefined && !status.threatened;
  const previewWait = (tip: string | null): void => state.propose(tip ? { type: 'wait' } : null);
  // A button's tip goes in the preview line, where the reason for a refusal replaces it.
  const slot = (button: Slot): JSX.Element => (
    <ActionButton key={button.action} page={page} onTip={state.explain} {...button} />
  );
  const travel = (action: keyof typeof TIPS, caption: string, more?: Partial<Slot>): JSX.Element =>
    slot({ action, icon: action, caption, tip: TIPS[action], ...more });
  const actions = hero.actions.map(({ name, unavailable }, place) =>
    slot({
      ...described(name),
      action: ACTION_SLOTS[place],
      icon: isIconName(name) ? name : 'spark',
      pressed: tool?.action === name,
      unavailable: unavailable !== null,
    }),
  );
  const items = hero.items.map((item, place) => {
    const { title, text } = entryFor('item', item);
    const tip = `${title}: ${text}`;
    return (
      <Button
        key={place}
        class="action"
        aria-description={tip}
        aria-pressed={tool?.item === item}
        onClick={() => controls.chooseItem(item, view)}
        {...tipHandlers(tip, state.explain)}
      >
        <Emblem table="item" name={item} />
        <span class="spoken">{title}</span>
        {place === 0 && <KeyCap page={page} action="nextItem" />}
      </Button>
    );
  });
  const onWaitTip = status.threatened ? previewWait : state.explain;
  const descent = isOnStairs(view) && described('descend');

  return (
    <div class="action-bar" role="toolbar" aria-label="Actions">
      <div class="slots actions">
        {actions.slice(hasRoomForStrike(view) ? 0 : 1)}
        {slot({ ...described('wait'), action: 'wait', icon: 'wait', onTip: onWaitTip })}
      </div>
      <div class="slots pack">{items}</div>
      <div class="slots travel">
        {canTravel && travel('explore', 'Explore')}
        {canTravel && travel('stairs', 'Stairs', { ...descent, unavailable: !status.stairsOpen })}
        {status.canUndo && travel('undo', 'Undo')}
      </div>
    </div>
  );
}

function described(name: string): Pick<Slot, 'caption' | 'tip'> {
  const { title, text } = entryFor('action', name);
  return { caption: title, tip: text };
}
