import { HERO_NAMES } from '../../src/shared/content/heroes';
import {
  isGuardian,
  livesAt,
  MONSTER_NAMES,
  MONSTERS,
  type MonsterName,
} from '../../src/shared/content/monsters';
import { FLOORS_PER_REGION, REGION_NAMES, REGIONS, type RegionName } from '../../src/shared/content/regions';
import {
  type Cells,
  createCells,
  elevationAt,
  LAYERS,
  terrainAt,
  writeLayer,
} from '../../src/shared/grid/cells';
import { cellAt } from '../../src/shared/grid/grid';
import { cellsWithin, DIRECTIONS, directionToward, distance, neighbour } from '../../src/shared/grid/hex';
import type { Level, Placement } from '../../src/shared/grid/level';
import { CLIFF } from '../../src/shared/grid/steps';
import { Terrain } from '../../src/shared/grid/terrain-table';
import type { Random } from '../random';

// Makes a small random room with a fight in it. The solver rejects most of them as puzzles.

const GRID = { shape: 'hex', columns: 9, rows: 9 } as const;
const CENTRE = cellAt(GRID, 4, 4);
const RADIUS = 2;
const LOW_GROUND = 2;
const MOST_HEALTH = 3;
/** In percent. */
const CHANCES = { pit: 75, pillar: 30, loose: 40 };

export function drawRoom(random: Random, foes: number, turns: number): Level {
  const region = random.pick(REGION_NAMES);
  const cells = drawGround(random, region);
  const free = random.shuffled([...cells.words.keys()].filter((cell) => terrainAt(cells, cell).isBareFloor));
  const [start] = free.splice(0, 1);
  writeLayer(cells, start, LAYERS.terrain, Terrain.stairsUp);
  const kinds = kindsIn(region);
  const units = free.slice(0, foes).map((cell): Placement => {
    const kind = random.pick(kinds);
    const health = random.between(1, Math.min(MOST_HEALTH, MONSTERS[kind].health));
    return { cell, facing: directionToward(cells, cell, start), kind, state: 'windUp', health };
  });
  return { cells, units, region, hero: { kind: random.pick(HERO_NAMES), items: [] }, goal: { turns } };
}

/** A hexagon with a ledge and a way up it, and perhaps a pit at its rim and something standing in it. */
function drawGround(random: Random, region: RegionName): Cells {
  const cells = createCells(GRID);
  const floor = cellsWithin(cells, CENTRE, RADIUS);
  const onRim = (): number => neighbour(cells, CENTRE, random.pick(DIRECTIONS), RADIUS + 1);
  const pit = random.chance(CHANCES.pit) ? cellsWithin(cells, onRim(), 1) : [];
  const open = [...floor, ...pit.filter((cell) => distance(cells, CENTRE, cell) <= RADIUS + 1)];
  for (const cell of open.flatMap((inner) => cellsWithin(cells, inner, 1))) cells.words[cell] = Terrain.wall;
  for (const cell of open) {
    cells.words[cell] = pit.includes(cell) ? Terrain[REGIONS[region].hazard] : Terrain.floor;
    writeLayer(cells, cell, LAYERS.elevation, LOW_GROUND);
  }

  const dry = floor.filter((cell) => !pit.includes(cell));
  const [summit, breadth] = [onRim(), random.between(2, 3)];
  for (const cell of dry.filter((other) => distance(cells, summit, other) <= breadth))
    writeLayer(cells, cell, LAYERS.elevation, LOW_GROUND + CLIFF);
  const foot = dry.filter((cell) => distance(cells, summit, cell) === breadth + 1);
  for (const cell of random.shuffled(foot).slice(0, random.between(1, 2)))
    writeLayer(cells, cell, LAYERS.elevation, LOW_GROUND + 1);
  colourByHeight(cells);

  const [first, second] = random.shuffled(dry);
  if (random.chance(CHANCES.pillar)) writeLayer(cells, first, LAYERS.terrain, Terrain.pillar);
  if (random.chance(CHANCES.loose))
    writeLayer(cells, second, LAYERS.terrain, random.pick([Terrain.boulder, Terrain.keg]));
  return cells;
}

/** Gives neighbouring levels different ones of the three floor colours, which shows a ledge from any side. */
export function colourByHeight(cells: Cells): void {
  for (const cell of cells.words.keys()) {
    if (terrainAt(cells, cell).ground === 'floor')
      writeLayer(cells, cell, LAYERS.colour, 1 + (elevationAt(cells, cell) % 3));
  }
}

/** Those that live on the region's first floor. */
function kindsIn(region: RegionName): MonsterName[] {
  const depth = REGION_NAMES.indexOf(region) * FLOORS_PER_REGION + 1;
  return MONSTER_NAMES.filter((kind) => !isGuardian({ kind }) && livesAt(kind, depth));
}
