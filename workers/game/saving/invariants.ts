import { isKnown, isWalkable } from '../../../src/shared/grid/cells';
import { maxHealth, statusOf, type Unit } from '../state/unit';
import { isInPlay, type World } from '../state/world';

/** What is wrong with a world between commands, or null. Restoring a save checks this, and so do the bots. */
export function brokenInvariant(world: World): string | null {
  const { hero, run, floor, map, ground, frozen, occupants } = world;
  const monsters = world.monsters.all;
  const bodies = [hero, ...monsters.filter(({ solid }) => solid)];
  const isStandable = (cell: number): boolean => isWalkable(ground.cells, cell);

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
    [hasSoundIds(world, monsters) && hasSoundIds(world, frozen), 'the monsters’ ids are out of order'],
    [bodies.every(({ cell }) => isInPlay(world, cell)), 'a unit is in play on the wrong side of a door'],
    [
      frozen.every(({ cell, solid }) => solid && isStandable(cell) && !isInPlay(world, cell)),
      'a monster is frozen on the wrong side of a door',
    ],
    [!floor.fight || bodies.length > 1 || run.ending !== null, 'the doors are shut on an empty room'],
    [
      map.contents.every(
        (placed) =>
          'name' in placed || isKnown(ground.cells, placed.cell) || isWalkable(map.cells, placed.cell),
      ),
      'a monster waits inside a wall',
    ],
  ];
  return claims.find(([holds]) => !holds)?.[1] ?? null;
}

function hasSoundIds({ floor }: World, monsters: readonly Unit[]): boolean {
  return monsters.every(({ id }, index) => id > (monsters[index - 1]?.id ?? 0) && id <= floor.lastId);
}
