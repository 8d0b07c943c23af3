import { notice } from '../ai/senses';
import { place, type World } from '../state/world';
import { look } from './ground-memory';
import { observe } from './sightings';

/** Takes back the hero's last move. */
export function undo(world: World): void {
  const { hero, floor } = world;
  const { cell, facing, points } = floor.undoSteps[floor.undoSteps.length - 1];
  floor.undoSteps = floor.undoSteps.slice(0, -1);
  place(world, hero, cell);
  hero.facing = facing;
  floor.points = points;
  look(world);
  observe(world);
  notice(world);
}
