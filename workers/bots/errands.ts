import type { Family } from '../../src/shared/content/relics';
import { elevationAt, Fog, fogAt, isStairsDown, isWalkable, terrainAt } from '../../src/shared/grid/cells';
import { edgeAt } from '../../src/shared/grid/edges';
import { NO_CELL } from '../../src/shared/grid/grid';
import { cellsWithin, DIRECTIONS, distance } from '../../src/shared/grid/hex';
import type { Command } from '../../src/shared/protocol/commands';
import { foesOf } from '../../src/shared/protocol/view';
import type { Random } from '../random';
import { meritOfGround } from './appraisal';
import type { Seat } from './bot';
import { bestOmen, daresVault, waresWanted } from './choices';
import type { Notes } from './notes';

/** What a camp gains by each level of height, and loses by each side that it can be attacked from and each cell of distance. */
const CAMP = { radius: 6, level: 1, side: 1, cell: 0.2 };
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

/** Toward the end of the floor: its stairs, its keeper, or wherever they may be found. */
export function wayOut(seat: Seat, notes: Notes, random: Random): Errand | undefined {
  const { status, monsters, ghosts } = seat.view;
  const keeper = [...monsters, ...ghosts].find((monster) => monster.keeper);
  const finish = status.stairsOpen
    ? (descent(seat) ?? errandFor(seat, { type: 'stairs' }))
    : keeper && errandAt(seat, keeper.cell);
  return finish ?? errandFor(seat, { type: 'explore' }) ?? clearTheWay(seat) ?? roam(seat, notes, random);
}

/** With no other way on, a foe in sight is what blocks it. */
function clearTheWay(seat: Seat): Errand | undefined {
  return foesOf(seat.view).flatMap(({ cell }) => errandAt(seat, cell) ?? [])[0];
}

/** Down the stairs, under the better omen. */
export function descent(seat: Seat): Errand | undefined {
  return errandFor(seat, bestOmen(seat.view)?.command ?? { type: 'descend' });
}

/** To a vault that it dares to open. */
export function vaultErrand(seat: Seat, notes: Notes): Errand | undefined {
  const { view, queries } = seat;
  const isWorthIt = (cell: number): boolean =>
    terrainAt(view.cells, cell).feature === 'vault' &&
    notes.offers.get(cell)?.length !== 0 &&
    daresVault(queries.examine(cell).lines.join(' '), view);
  return firstWalk(seat, [...view.cells.words.keys()].filter(isWorthIt));
}

/** Back to a shrine, for something that it has come to want or to afford. */
export function shrineErrand(seat: Seat, { offers }: Notes, family?: Family): Errand | undefined {
  const isWorthIt = (cell: number): boolean =>
    waresWanted(offers.get(cell) ?? [], seat.view.hero, family).length > 0;
  return firstWalk(seat, [...offers.keys()].filter(isWorthIt));
}

function firstWalk(seat: Seat, goals: readonly number[]): Errand | undefined {
  return goals.flatMap((to) => errandFor(seat, { type: 'move', to }) ?? [])[0];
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
  const stairs = open.filter((cell) => isStairsDown(cells, cell) && fogAt(cells, cell) !== Fog.clear);
  notes.goal = [...frontier.slice(0, FRONTIER_TRIES), ...stairs, random.pick(open)].find(toward);
  return toward(notes.goal);
}

/** The best door or perch that is a short walk away. */
export function campNear(seat: Seat): number {
  const { cells, hero } = seat.view;
  const meritOf = (cell: number): number =>
    CAMP.level * elevationAt(cells, cell) -
    CAMP.side * DIRECTIONS.filter((direction) => edgeAt(cells, cell, direction) === 'level').length -
    CAMP.cell * distance(cells, hero.cell, cell) +
    meritOfGround(cells, cell);
  const open = cellsWithin(cells, hero.cell, CAMP.radius).filter((cell) => isWalkable(cells, cell));
  open.sort((first, second) => meritOf(second) - meritOf(first));
  return open.find((to) => to === hero.cell || isWithinWalk(seat, to, CAMP.radius + 1)) ?? hero.cell;
}

function isWithinWalk(seat: Seat, to: number, steps: number): boolean {
  return (errandFor(seat, { type: 'move', to })?.path.length ?? Infinity) <= steps + 1;
}

/** One of the best few places to fight, of those a short walk away. */
export function vantageNear(seat: Seat, random: Random): number {
  const { cells, hero } = seat.view;
  const open = cellsWithin(cells, hero.cell, VANTAGE_RADIUS).filter((cell) => isWalkable(cells, cell));
  open.sort((first, second) => meritOfGround(cells, second) - meritOfGround(cells, first));
  const isNear = (to: number): boolean => isWithinWalk(seat, to, 2 * VANTAGE_RADIUS);
  return random.shuffled(open.slice(0, open.length >> 2)).find(isNear) ?? hero.cell;
}

/** The way to a cell at which to stay. A heading's first cell is worth nothing, so this starts with none. */
export function headingTo(seat: Seat, to: number): number[] {
  return [NO_CELL, ...(errandFor(seat, { type: 'move', to })?.path ?? [seat.view.hero.cell])];
}
