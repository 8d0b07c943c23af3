import { MONSTERS, type MonsterName } from '../../src/shared/content/monsters';
import {
  type Cells,
  createCells,
  isShutDoor,
  LAYERS,
  terrainAt,
  writeLayer,
} from '../../src/shared/grid/cells';
import { cellAt, rowOf } from '../../src/shared/grid/grid';
import { cellAtCube, cellsWithin, cubeQ, distance } from '../../src/shared/grid/hex';
import {
  type Level,
  MAX_PUZZLE_MONSTERS,
  type Placement,
  STARTING_STATES,
} from '../../src/shared/grid/level';
import { Terrain } from '../../src/shared/grid/terrain-table';
import type { Command } from '../../src/shared/protocol/commands';
import type { Episode } from '../../src/shared/protocol/puzzle';
import type { Document } from '../formats/file';
import { readMapDocument } from '../formats/map-reader';
import { mapDocument } from '../formats/map-writer';
import { floorOf } from '../game/queries/view';
import type { Unit } from '../game/state/unit';
import { heroSees, isInPlay, type World } from '../game/state/world';
import { Budget } from './search';
import { solve } from './solve';
import { runFrom, sendAll, startPuzzle } from './start';

const MOST_TURNS = 3;
const POSITIONS = 60_000;
/** The ground that is kept beyond the furthest foe, for it to be pushed on to. */
const MARGIN = 3;

/**
 * A turn of a run as a puzzle, in the fewest turns that it takes. A map file holds no stun or fury, and the hero may
 * have been hurt in that turn, so each version is proved afresh. Null if none can be.
 */
export function puzzleFrom(episode: Episode): Level | null {
  const budget = new Budget(POSITIONS);
  for (const level of versionsOf(episode)) {
    const { turns } = solve(startPuzzle(level), { budget, enough: 1 });
    if (turns) return { ...level, goal: { turns } };
    if (budget.hasRunOut) break;
  }
  return null;
}

/** The truest first: with the foes that died, then with all in sight, then with fewer; and those again from the turn's last command. */
function* versionsOf({ start, line }: Episode): Generator<Level> {
  const worldAfter = (commands: number): World => {
    const run = runFrom(start);
    sendAll(run, line.slice(0, commands));
    return run.world;
  };
  const survivors = worldAfter(line.length).monsters;
  for (const commands of new Set([0, line.length - 1])) {
    const world = worldAfter(commands);
    const living = world.monsters.holding('solid');
    const victims = living.filter(({ id }) => !survivors.get(id)?.solid);
    const foes = living.filter((foe) => victims.includes(foe) || heroSees(world, foe.cell));
    const fewer = victims.map((_victim, dropped) => victims.slice(0, -1 - dropped));
    for (const cast of victims.length > 0 ? [victims, foes, ...fewer] : [])
      if (cast.length > 0 && cast.length <= MAX_PUZZLE_MONSTERS) yield levelOfFight(world, cast, line);
  }
}

/** The fight with these foes as a puzzle of three turns. The hero has the items that the line uses. */
export function levelOfFight(world: World, cast: readonly Unit[], line: readonly Command[]): Level {
  const { ground, hero, run } = world;
  const radius = MARGIN + Math.max(...cast.map(({ cell }) => distance(ground.cells, hero.cell, cell)));
  const { cells, moved } = cutOut(world, radius);
  const units = cast.map(
    ({ cell, facing, kind, health, mind }): Placement => ({
      cell: moved(cell),
      facing,
      kind,
      state: STARTING_STATES.find((state) => state === mind?.state) ?? 'hunt',
      health: Math.min(health, MONSTERS[kind as MonsterName].health),
    }),
  );
  const items = line.flatMap((command) => (command.type === 'use' ? command.item : []));
  const level = {
    cells,
    units,
    region: floorOf(world).region,
    hero: { kind: run.ruleset.loadout.kind, relics: run.relics, items },
    goal: { turns: MOST_TURNS },
  };
  // Through a map file, so that what is proved is just what a link holds.
  return readMapDocument(JSON.parse(JSON.stringify(mapDocument(level))) as Document);
}

/** The ground in play round the hero, walled in, with the only stairs under the hero. `moved` gives a cell's new number. */
function cutOut(world: World, radius: number): { cells: Cells; moved(cell: number): number } {
  const [source, centre] = [world.ground.cells, world.hero.cell];
  const isKept = (cell: number): boolean =>
    distance(source, centre, cell) <= radius && isInPlay(world, cell) && !isShutDoor(source, cell);
  const side = 2 * radius + 3;
  const cells = createCells({ shape: 'hex', columns: side, rows: side });
  const middle = cellAt(cells, radius + 1, radius + 1);
  const [q, r] = [cubeQ(cells, middle) - cubeQ(source, centre), rowOf(cells, middle) - rowOf(source, centre)];
  const moved = (cell: number): number => cellAtCube(cells, cubeQ(source, cell) + q, rowOf(source, cell) + r);
  for (const cell of cellsWithin(source, centre, radius + 1)) {
    const { blank, sign } = terrainAt(source, cell);
    if (blank || !cellsWithin(source, cell, 1).some(isKept)) continue;
    cells.words[moved(cell)] = isKept(cell) ? source.words[cell] : Terrain.wall;
    if (sign) writeLayer(cells, moved(cell), LAYERS.feature, 0);
  }
  writeLayer(cells, middle, LAYERS.terrain, Terrain.stairsUp);
  return { cells, moved };
}
