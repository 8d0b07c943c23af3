import { ITEMS, type ItemName } from '../../../../src/shared/content/items';
import { isKnown } from '../../../../src/shared/grid/cells';
import { takesBlows } from '../../../../src/shared/grid/edges';
import { distance } from '../../../../src/shared/grid/hex';
import { heroSees, type World } from '../../state/world';
import { say } from '../narration/cues';
import { settle } from './act';

export function objectionToItem(world: World, name: ItemName, target: number): string | null {
  const { hero, run, ground, content } = world;
  const item = ITEMS[name];
  if (!run.items.includes(name)) return `You have no ${item.title}.`;
  if (!item.aimed && target !== hero.cell) return `The ${item.title} needs no target.`;
  if (distance(ground.cells, hero.cell, target) > item.range) return 'That is out of range.';
  if (!heroSees(world, target) || !isKnown(ground.cells, target)) return 'You cannot see that cell.';
  if (!takesBlows(ground.cells, target)) return 'You must aim it at open ground.';
  return content.items[name].objection?.(world, target, item) ?? null;
}

export function useItem(world: World, name: ItemName, target: number): void {
  const { run, content, context } = world;
  const item = ITEMS[name];
  run.items = run.items.toSpliced(run.items.indexOf(name), 1);
  // A preview's heading already names the item.
  if (!context.isSimulated) say(world, `You use the ${item.title}.`);
  content.items[name].apply(world, target, item);
  settle(world);
}
