import { isMonsterName } from '../../../../src/shared/content/monsters';
import { findFeature, isStairsDown, isWalkable } from '../../../../src/shared/grid/cells';
import { coordinatesOf, NO_CELL } from '../../../../src/shared/grid/grid';
import { type Level, MAX_PUZZLE_MONSTERS } from '../../../../src/shared/grid/level';
import { Refusal } from '../../../../src/shared/refusal';
import { Ground } from '../../state/ground';
import type { Ruleset } from '../../state/ruleset';
import type { World } from '../../state/world';

// What a painted map must have to be played. A generated floor always has it.

export function checkPlayable({ cells, units }: Level, { hasExit, objective }: Ruleset): void {
  if (cells.shape !== 'hex') throw new Refusal('Only a hex map can be played.');
  const start = findFeature(cells, 'stairsUp');
  if (start === NO_CELL) throw new Refusal('This map has no stairs up (<) to start from.');
  if (hasExit && findFeature(cells, 'stairsDown') === NO_CELL)
    throw new Refusal('This map has no stairs down (>) to leave by.');

  const monsters = units.filter(({ kind }) => kind && isMonsterName(kind));
  const misplaced = monsters.find(({ cell }) => cell === start || !isWalkable(cells, cell));
  if (misplaced)
    throw new Refusal(
      `The enemy at ${coordinatesOf(cells, misplaced.cell)} stands on the stairs up, or on blocked ground.`,
    );
  const foes = monsters.filter(({ state }) => state !== 'ambush').length;
  if (objective === 'clear' && (foes === 0 || foes > MAX_PUZZLE_MONSTERS))
    throw new Refusal(`A puzzle needs from 1 to ${MAX_PUZZLE_MONSTERS} enemies, and this map has ${foes}.`);
}

/** This comes after the hero has arrived, because a modifier may reshape the map then. */
export function checkFinishable({ map: { cells }, hero }: World): void {
  const isExit = (cell: number): boolean => isStairsDown(cells, cell);
  if (new Ground(cells).search('scaling').find(hero.cell, isExit) === NO_CELL)
    throw new Refusal('There is no route from the stairs up to the stairs down, even with climbs and leaps.');
}
