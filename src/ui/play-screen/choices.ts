import { isStairsDown } from '../../shared/grid/cells';
import type { Command } from '../../shared/protocol/commands';
import type { Choice, View } from '../../shared/protocol/view';

/** What the shrine, cache or vault under the hero offers. */
export function choicesUnderfoot({ status }: View): Choice[] {
  return status.choices.filter(({ kind }) => kind !== 'omen' && kind !== 'room');
}

export function omensOf({ status }: View): Choice[] {
  return status.choices.filter(({ kind }) => kind === 'omen');
}

export function isOnStairs({ cells, hero }: View): boolean {
  return isStairsDown(cells, hero.cell);
}

/** Whether a command descends without naming an omen, although the player has omens to choose from. */
export function lacksOmen(command: Command, view: View): boolean {
  return command.type === 'descend' && !command.omen && omensOf(view).length > 0;
}

/** Whether a command has brought the hero to a choice. During a fight it never has, since offers are then shown only on request. */
export function hasComeToChoice(before: View, after: View): boolean {
  return (
    !after.status.threatened && after.hero.cell !== before.hero.cell && choicesUnderfoot(after).length > 0
  );
}
