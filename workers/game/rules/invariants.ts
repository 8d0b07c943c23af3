import { isWalkable, terrainAt } from '../../../src/shared/grid/cells';
import { NO_CELL } from '../../../src/shared/grid/grid';
import { maxHealth, statusOf, type Unit } from '../state/unit';
import { isPuzzle, type World } from '../state/world';
import { isKnown } from './ground-memory';

/** What is wrong with a world between commands, or null. Restoring a save checks this, and so do the bots. */
export function brokenInvariant(world: World): string | null {
  const { hero, run, floor, ground, memory, occupants } = world;
  const monsters = world.monsters.all;
  const bodies = [hero, ...monsters.filter(({ solid }) => solid)];
  const isStandable = (cell: number): boolean => isWalkable(ground.cells, cell);
  const keepers = monsters.filter(({ keeper, solid }) => keeper && solid).length;

  const claims: readonly [holds: boolean, fault: string][] = [
    [
      occupants.size === bodies.length && bodies.every((unit) => occupants.get(unit.cell) === unit),
      'two units share a cell',
    ],
    [bodies.every(({ cell }) => isStandable(cell)), 'a unit is inside a wall'],
    [bodies.every((unit) => unit.health <= maxHealth(unit)), 'a unit has more than its full health'],
    [
      monsters.every(({ health, solid }) => health > 0 === (solid === true)),
      'a monster is neither alive nor dead',
    ],
    [(hero.health === 0) === (run.ending?.result === 'died'), 'the hero’s health and the ending disagree'],
    [
      [hero, ...monsters].every(
        (unit) => (unit.dazed === true) === (statusOf(unit, 'stunned') !== undefined),
      ),
      'a unit’s state and its statuses disagree',
    ],
    [hasSoundIds(world, monsters), 'the monsters’ ids are out of order'],
    [keepers === (floor.stairsOpen || isPuzzle(world) ? 0 : 1), 'the stairs and their keeper disagree'],
    [
      floor.entrance !== NO_CELL && terrainAt(ground.cells, floor.entrance).feature === 'stairsUp',
      'the stairs up are missing',
    ],
    [isKnown(memory.ground.cells, hero.cell), 'the hero does not know the ground underfoot'],
    [
      floor.undoSteps.every(({ cell }) => isStandable(cell) && (occupants.get(cell) ?? hero) === hero),
      'an undo leads into a wall or a monster',
    ],
    [
      [...world.dormant.values()].flat().every((placed) => 'name' in placed || isStandable(placed.cell)),
      'a monster waits inside a wall',
    ],
  ];
  return claims.find(([holds]) => !holds)?.[1] ?? null;
}

function hasSoundIds({ floor }: World, monsters: readonly Unit[]): boolean {
  return monsters.every(({ id, mark }, index) => {
    const follows = id > (monsters[index - 1]?.id ?? floor.lastStrangerId - 1);
    return follows && id <= floor.lastId && (id > 0 || !mark);
  });
}
