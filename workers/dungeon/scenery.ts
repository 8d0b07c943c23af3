import type { Scenery } from '../../src/shared/content/recipes';
import type { TerrainName } from '../../src/shared/content/terrain';
import { elevationAt, isWalkable, terrainAt } from '../../src/shared/grid/cells';
import { DIRECTIONS, type Direction, distance, opposite } from '../../src/shared/grid/hex';
import { CLIFF } from '../../src/shared/grid/steps';
import type { Draft } from './draft';
import { canStep, facingAt } from './posts';
import type { Stage } from './stage';

/** How many of the best cells are tried for a boulder or a keg, which must cut no way. */
const TRIES = 3;
const PATCH_CELLS = { brittle: 4, growth: 5, shoal: 7 };
const LONGEST_ROLL = 6;

type Placer = (draft: Draft, stage: Stage) => void;

const PLACERS: Readonly<Record<Scenery, Placer>> = {
  /** Above the longest run toward the monsters. */
  boulder: (draft, stage) =>
    block(stage, 'boulder', (cell) => bestPush(draft, cell, (way) => worthOfRoll(draft, stage, cell, way))),

  /** Over a drop if there is one, and otherwise near the monsters. */
  keg: (draft, stage) =>
    block(stage, 'keg', (cell) =>
      bestPush(draft, cell, (way) => {
        const next = draft.beside(cell, way);
        const isDrop =
          isWalkable(draft.cells, next) &&
          elevationAt(draft.cells, cell) - elevationAt(draft.cells, next) >= CLIFF;
        return (
          1 + 3 * Number(isDrop) + stage.taken.filter((post) => distance(draft.cells, post, next) <= 2).length
        );
      }),
    ),

  /** The rim of a cliff, which is where one would like to stand. */
  brittle: (draft, stage) =>
    lay(draft, stage, 'brittle', (cell) => facingAt(draft, 'perch', cell) !== undefined),

  growth: (draft, stage) => lay(draft, stage, 'growth', () => true),

  /** Low ground beside water. */
  shoal: (draft, stage) =>
    lay(draft, stage, 'shoal', (cell) =>
      DIRECTIONS.some((way) => {
        const next = draft.beside(cell, way);
        return (
          terrainAt(draft.cells, next).ground === 'water' &&
          elevationAt(draft.cells, cell) - elevationAt(draft.cells, next) <= CLIFF
        );
      }),
    ),
};

/** Furnishes a room whose monsters are placed. Nothing is added where the ground does not suit it. */
export function addScenery(draft: Draft, stage: Stage, name: Scenery): void {
  PLACERS[name](draft, stage);
}

function block(stage: Stage, terrain: TerrainName, worthOf: (cell: number) => number): void {
  const sites = stage.spare.map((cell) => ({ cell, worth: worthOf(cell) })).filter(({ worth }) => worth > 0);
  sites.sort((first, second) => second.worth - first.worth);
  sites.slice(0, TRIES).some(({ cell }) => stage.tryBlocking(cell, terrain));
}

/** A patch round the first cell that suits. */
function lay(
  draft: Draft,
  stage: Stage,
  terrain: keyof typeof PATCH_CELLS,
  suits: (cell: number) => boolean,
): void {
  const suited = stage.spare.filter(suits);
  const [first] = suited;
  suited.sort((one, other) => distance(draft.cells, first, one) - distance(draft.cells, first, other));
  for (const cell of suited.slice(0, PATCH_CELLS[terrain])) draft.setTerrain(cell, terrain);
}

/** The most that it is worth to push a thing off this cell, in a direction from which that can be done. */
function bestPush(draft: Draft, cell: number, worthOf: (way: Direction) => number): number {
  let best = 0;
  for (let way = 0 as Direction; way < 6; way++)
    if (canStep(draft, cell, opposite(way))) best = Math.max(best, worthOf(way));
  return best;
}

function worthOfRoll(draft: Draft, stage: Stage, start: number, way: Direction): number {
  const { cells } = draft;
  let worth = 0;
  for (let [cell, length] = [start, 0]; length < LONGEST_ROLL; length++) {
    const next = draft.beside(cell, way);
    if (!isWalkable(cells, next) || elevationAt(cells, next) > elevationAt(cells, cell)) break;
    worth +=
      1 + elevationAt(cells, start) - elevationAt(cells, next) + 4 * Number(stage.taken.includes(next));
    cell = next;
  }
  return worth;
}
