import { elevationAt, terrainAt } from '../../../src/shared/grid/cells';
import { blast } from '../../game/rules/combat/shapes';
import { shiftGround } from '../../game/rules/ground/reshaping';
import { pushLoose, stir } from '../../game/rules/ground/terrain';
import type { Content } from '../../game/state/hooks';
import { setAlight } from '../terrain/fire';
import { crack } from '../terrain/ledge';
import { setDown } from '../terrain/loose';

/** The attacks that change the ground that they hit. */
export const GROUND_ATTACKS = {
  lower(world, { mark }): void {
    for (const cell of mark.cells) shiftGround(world, cell, -1);
  },
  crack(world, { mark }): void {
    for (const cell of mark.cells) crack(world, cell);
  },
  ignite(world, { mark }): void {
    for (const cell of mark.cells) setAlight(world, cell);
  },
  soak(world, { mark }): void {
    const { cells } = world.ground;
    const dry = mark.cells.filter((cell) => terrainAt(cells, cell).isBareFloor);
    const lowest = Math.min(...dry.map((cell) => elevationAt(cells, cell)));
    for (const cell of dry) if (elevationAt(cells, cell) === lowest) stir(world, cell, 'shoal');
  },
  /** The boulder stays at the end of its run, or passes the push on to what lies there. */
  bowl(world, { maker, mark, victims }): void {
    const end = mark.cells.at(-1);
    if (end === undefined || victims.length > 0) return;
    if (terrainAt(world.ground.cells, end).loose)
      pushLoose(world, end, { direction: mark.direction, cells: 1, culprit: maker });
    else setDown(world, 'boulder', [end]);
  },
  keg(world, { mark }): void {
    setDown(
      world,
      'litKeg',
      blast(world.ground.cells, mark.centre).sort(
        (first, second) => Number(second === mark.centre) - Number(first === mark.centre),
      ),
    );
  },
} satisfies Partial<Content['attacks']>;
