import type { TerrainName } from '../../../src/shared/content/terrain';
import { canBlock } from '../../game/rules/ground/reshaping';
import { stir } from '../../game/rules/ground/terrain';
import { cue, nextBeat } from '../../game/rules/narration/cues';
import type { World } from '../../game/state/world';

// What boulders and kegs share.

export function showRoll(world: World, terrain: TerrainName, path: readonly number[]): void {
  if (path.length < 2) return;
  cue(world, { type: 'roll', terrain, path: [...path] });
  nextBeat(world);
}

/** Puts a boulder or a keg on the first of these cells where it would not block the only route, and returns that cell. */
export function setDown(world: World, terrain: TerrainName, cells: readonly number[]): number | undefined {
  const cell = cells.find((other) => canBlock(world, other));
  if (cell !== undefined) stir(world, cell, terrain);
  return cell;
}
