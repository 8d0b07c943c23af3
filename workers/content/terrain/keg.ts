import { KEG_DAMAGE } from '../../../src/shared/content/damage';
import { TERRAINS } from '../../../src/shared/content/terrain';
import { LAYERS, terrainAt } from '../../../src/shared/grid/cells';
import { harm } from '../../game/rules/combat/damage';
import { blast } from '../../game/rules/combat/shapes';
import { canBlock, shiftGround } from '../../game/rules/ground/reshaping';
import { isDue, react, stir } from '../../game/rules/ground/terrain';
import { knockOn, slideOf } from '../../game/rules/movement/push';
import { say, showImpact } from '../../game/rules/narration/cues';
import { makeNoise, Noise } from '../../game/rules/perception/noise';
import type { Blow, HazardHooks, Push, TerrainHooks } from '../../game/state/hooks';
import { reshape, unitsOn, type World } from '../../game/state/world';
import { showRoll } from './loose';
import { clearFeature } from './stocks';

/** The levels by which a burst lowers its own cell, and those round it. */
const CRATER = { centre: 2, rim: 1 };
const BURST: Blow = { kind: 'fire', amount: KEG_DAMAGE, phrase: 'caught by an exploding keg' };

export const keg: TerrainHooks = { onHit: light, onBurn: light, onFall: burst, onPush: slide };

export const litKeg: HazardHooks = {
  onFall: burst,
  onPush: slide,
  threat: (world, cell) => ({ cells: blast(world.ground.cells, cell), blowTo: () => BURST }),
  onDue(world, cells): void {
    for (const cell of cells) burst(world, cell);
  },
};

function light(world: World, cell: number): void {
  stir(world, cell, 'litKeg');
  say(world, 'The keg is lit.', 'warning');
}

function burst(world: World, centre: number): void {
  if (terrainAt(world.ground.cells, centre).loose) clearFeature(world, centre);
  const cells = blast(world.ground.cells, centre);
  say(world, 'The keg explodes.', 'warning');
  showImpact(world, cells);
  for (const victim of unitsOn(world, cells)) harm(world, victim, BURST);
  for (const cell of cells) {
    // A unit under the keg takes the blast, but does not also fall.
    const isCentre = cell === centre && !world.occupants.has(cell);
    shiftGround(world, cell, -(isCentre ? CRATER.centre : CRATER.rim));
    react(world, cell, 'onBurn');
  }
  makeNoise(world, centre, Noise.loud);
}

/** One that was lit already is still due at the end of this turn, wherever it stops. */
function slide(world: World, start: number, force: Push): void {
  const { cells } = world.ground;
  const wasDue = isDue(world, start, 'litKeg');
  const { path, next, edge } = slideOf(world, start, { ...force, cells: force.cells + 1 });
  const last = path[path.length - 1];
  clearFeature(world, start);
  if (edge === 'pit' || edge === 'drop') {
    showRoll(world, 'litKeg', [...path, next]);
    if (edge === 'drop') burst(world, next);
    else say(world, `The keg is lost in the ${terrainAt(cells, next).name}.`);
    return;
  }
  const rest = path.findLast((cell) => canBlock(world, cell)) ?? start;
  showRoll(world, 'litKeg', path.slice(0, path.indexOf(rest) + 1));
  if (wasDue) reshape(world, rest, LAYERS.feature, TERRAINS.litKeg.code);
  else light(world, rest);
  if (edge === 'barrier' && rest === last) knockOn(world, last, force);
}
