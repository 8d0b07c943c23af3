import { isWalkable, terrainAt } from '../../src/shared/cells';
import { Terrain } from '../../src/shared/terrain';
import { isKnown } from './memory';
import { maxHealth, type Unit } from './unit';
import type { World } from './world';

/** What is wrong with a world between commands, or null. Restoring a save checks this, and so do the bots. */
export function brokenInvariant(world: World): string | null {
  const { hero, career, visit, ground, memory, occupants } = world;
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
    [(hero.health === 0) === (career.ending?.result === 'died'), 'the hero’s health and the ending disagree'],
    [hasSoundIds(world, monsters), 'the monsters’ ids are out of order'],
    [keepers === (visit.stairsOpen ? 0 : 1), 'the stairs and their keeper disagree'],
    [terrainAt(ground.cells, visit.entrance) === Terrain.stairsUp, 'the stairs up are missing'],
    [!memory || isKnown(memory.ground.cells, hero.cell), 'the hero does not know the ground underfoot'],
    [
      visit.footprints.every(({ cell }) => isStandable(cell) && (occupants.get(cell) ?? hero) === hero),
      'an undo leads into a wall or a monster',
    ],
    [
      [...world.waiting.values()].flat().every(({ cell }) => isStandable(cell)),
      'a monster waits inside a wall',
    ],
  ];
  return claims.find(([holds]) => !holds)?.[1] ?? null;
}

function hasSoundIds({ visit }: World, monsters: readonly Unit[]): boolean {
  return monsters.every(({ id, mark }, index) => {
    const follows = id > (monsters[index - 1]?.id ?? visit.lastStrangerId - 1);
    return follows && id <= visit.lastId && (id > 0 || !mark);
  });
}
