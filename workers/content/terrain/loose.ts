import type { TerrainName } from '../../../src/shared/content/terrain';
import { cue, nextBeat } from '../../game/rules/narration';
import { canBlock } from '../../game/rules/reshaping';
import { stir } from '../../game/rules/terrain';
import type { World } from '../../game/state/world';

// What boulders and kegs share.

export function showRoll(world: World, terrain: TerrainName, path: readonly number[]): void {
  if (path.length < 2) return;
  cue(world, { type: 'roll', terrain, path: [...path] });
  nextBeat(world);
}

/** Puts a thing on the first of these cells where it closes no way, and returns that cell. */
export function setDown(world: World, terrain: TerrainName, cells: readonly number[]): number | undefined {
  const cell = cells.find((other) => canBlock(world, other));
  if (cell !== undefined) stir(world, cell, terrain);
  return cell;
}
