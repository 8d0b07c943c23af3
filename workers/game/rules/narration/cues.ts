import type { Gait, Happening, Tone } from '../../../../src/shared/protocol/cues';
import { isHero, type Unit } from '../../state/unit';
import type { World } from '../../state/world';
import { asClause, capitalised, the } from './wording';

export function cue(world: World, happening: Happening): void {
  if (world.context.isNarrated) world.context.cues.push({ ...happening, beat: world.context.beat });
}

export function say(world: World, text: string, tone: Tone = 'plain', about?: Unit): void {
  world.context.subject = undefined;
  const isTied = about && !isHero(about);
  cue(world, { type: 'say', text, tone, ...(isTied && { about: about.id }) });
}

/** Says why automation stops. If one of the last `recent` cues is a warning, that is the reason, and is not said twice. */
export function sayStop(world: World, reason: string, recent = 0): void {
  const { cues } = world.context;
  const index = cues.findLastIndex((cue) => cue.type === 'say' && cue.tone === 'warning');
  const [warning] = index >= 0 && index >= cues.length - recent ? cues.splice(index, 1) : [];
  const cause = warning?.type === 'say' ? warning : null;
  world.context.subject = undefined;
  const text = `You stop, because ${cause ? asClause(cause.text) : reason}.`;
  cue(world, { type: 'say', tone: 'warning', ...cause, text, isStop: true });
}

/** Makes later cues play after earlier ones. No beat is left empty. */
export function nextBeat(world: World): void {
  if (world.context.cues.at(-1)?.beat === world.context.beat) world.context.beat++;
}

/** Tells of a monster. `predicate` completes "The Guard …", or "It …". */
export function sayOf(world: World, monster: Unit, predicate: string, tone: Tone = 'plain'): void {
  if (!world.context.isNarrated) return;
  // A warning is also shown by itself, so it always names its subject.
  const isKnown = world.context.subject === monster.id && tone !== 'warning';
  say(world, `${isKnown ? 'It' : capitalised(the(monster))} ${predicate}.`, tone, monster);
  world.context.subject = monster.id;
}

export function showMove(world: World, { id }: Unit, path: readonly number[], gait: Gait): void {
  cue(world, { type: 'move', id, path, gait });
}

export function showImpact(world: World, cells: readonly number[]): void {
  if (cells.length > 0) cue(world, { type: 'impact', cells });
}

/** Adds a step to the hero's walk, which stays one cue for as long as nothing else moves. */
export function showStep(world: World, from: number): void {
  if (!world.context.isNarrated) return;
  const { hero } = world;
  const { cues } = world.context;
  const index = cues.findLastIndex(({ type }) => type !== 'say');
  const last = cues[index];
  if (last?.type === 'move' && last.id === hero.id && last.gait === 'walk') {
    (last.path as number[]).push(hero.cell);
    return;
  }
  nextBeat(world);
  cue(world, { type: 'move', id: hero.id, path: [from, hero.cell], gait: 'walk' });
}
