import { elevationAt, Fog, fogAt, isWalkable, terrainAt } from '../../src/shared/grid/cells';
import { NO_CELL } from '../../src/shared/grid/grid';
import { cellsWithin, distance } from '../../src/shared/grid/hex';
import type { Command } from '../../src/shared/protocol/commands';
import type { Random } from '../random';
import { meritOfGround } from './appraisal';
import type { Seat } from './bot';
import type { Notes } from './notes';

const CAMP_RADIUS = 4;
const VANTAGE_RADIUS = 7;
const FRONTIER_TRIES = 6;

/** A command that is allowed now, and the path that it starts along. */
export interface Errand {
  readonly command: Command;
  readonly path: readonly number[];
}

export function errandFor({ queries, view }: Seat, command: Command): Errand | undefined {
  const route = queries.plan(command);
  return route.ok ? { command, path: route.value?.path ?? [view.hero.cell] } : undefined;
}

/** What a click on the cell would do. */
export function errandAt(seat: Seat, cell: number): Errand | undefined {
  const command = seat.queries.commandFor({ cell });
  return command.ok ? errandFor(seat, command.value) : undefined;
}

/** The next piece of business on a floor. In a hurry, finishing it comes before exploring it. */
export function nextErrand(seat: Seat, notes: Notes, random: Random, isHurried: boolean): Errand | undefined {
  const finish = (): Errand | undefined => {
    if (seat.view.status.stairsOpen) return errandFor(seat, { type: 'stairs' });
    const keeper = [...notes.monsters.values()].find((monster) => monster.keeper);
    return keeper && errandAt(seat, keeper.cell);
  };
  const explore = (): Errand | undefined => errandFor(seat, { type: 'explore' });
  return (isHurried ? (finish() ?? explore()) : (explore() ?? finish())) ?? roam(seat, notes, random);
}

/** Heads for the edge of the known map or, when there is none, for the keeper's post or anywhere at all. */
function roam(seat: Seat, notes: Notes, random: Random): Errand | undefined {
  const { cells, hero, reach } = seat.view;
  const toward = (to: number | undefined): Errand | undefined =>
    to === undefined ? undefined : errandFor(seat, { type: 'move', to });
  const onward = toward(notes.goal);
  if (onward) return onward;

  const open = [...cells.words.keys()].filter((cell) => isWalkable(cells, cell));
  const isFrontier = (cell: number): boolean =>
    cellsWithin(cells, cell, 1).some((near) => fogAt(cells, near) === Fog.unknown);
  const frontier = open.filter((cell) => !reach.includes(cell) && isFrontier(cell));
  frontier.sort((first, second) => distance(cells, hero.cell, first) - distance(cells, hero.cell, second));
  const stairs = open.filter(
    (cell) => terrainAt(cells, cell).feature === 'stairsDown' && fogAt(cells, cell) !== Fog.inSight,
  );
  notes.goal = [...frontier.slice(0, FRONTIER_TRIES), ...stairs, random.pick(open)].find(toward);
  return toward(notes.goal);
}

export function highestGroundNear(seat: Seat): number {
  const { cells, hero } = seat.view;
  const higher = cellsWithin(cells, hero.cell, CAMP_RADIUS).filter(
    (cell) => elevationAt(cells, cell) > elevationAt(cells, hero.cell),
  );
  higher.sort((first, second) => elevationAt(cells, second) - elevationAt(cells, first));
  return higher.find((to) => errandFor(seat, { type: 'move', to })) ?? hero.cell;
}

/** One of the best few places to fight, of those a short walk away. */
export function vantageNear(seat: Seat, random: Random): number {
  const { cells, hero } = seat.view;
  const open = cellsWithin(cells, hero.cell, VANTAGE_RADIUS).filter((cell) => isWalkable(cells, cell));
  open.sort((first, second) => meritOfGround(cells, second) - meritOfGround(cells, first));
  const isNear = (to: number): boolean =>
    (errandFor(seat, { type: 'move', to })?.path.length ?? Infinity) <= 2 * VANTAGE_RADIUS;
  return random.shuffled(open.slice(0, open.length >> 2)).find(isNear) ?? hero.cell;
}

/** The way to a cell at which to stay. A heading's first cell is worth nothing, so this starts with none. */
export function headingTo(seat: Seat, to: number): number[] {
  return [NO_CELL, ...(errandFor(seat, { type: 'move', to })?.path ?? [seat.view.hero.cell])];
}
