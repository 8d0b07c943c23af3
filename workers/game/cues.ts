import type { Gait, Happening, Tone } from '../../src/shared/cues';
import { isHero, type Unit } from './unit';
import { asClause, capitalised, the } from './wording';
import { heroSees, type World } from './world';

// Every cue is made here or after asking `witnesses`, so that none tells of anything out of sight.

export function cue(world: World, happening: Happening): void {
  if (world.isNarrated) world.cues.push({ ...happening, beat: world.beat });
}

export function say(world: World, text: string, tone: Tone = 'plain'): void {
  world.subject = undefined;
  cue(world, { type: 'say', text, tone });
}

/** Says why automation stops. If one of the last `recent` cues is a warning, that is the reason, and is not said twice. */
export function sayStop(world: World, reason: string, recent = 0): void {
  const { cues } = world;
  const index = cues.findLastIndex((cue) => cue.type === 'say' && cue.tone === 'warning');
  const [warning] = index >= 0 && index >= cues.length - recent ? cues.splice(index, 1) : [];
  say(world, `You stop: ${warning?.type === 'say' ? asClause(warning.text) : reason}.`, 'warning');
}

/** What follows plays after what has gone before. An empty beat would betray that something happened. */
export function nextBeat(world: World): void {
  if (world.cues.at(-1)?.beat === world.beat) world.beat++;
}

/** Whether the hero can tell what becomes of a unit: it is in sight, or has only just dropped out of it. */
export function witnesses(world: World, unit: Unit): boolean {
  return unit.id >= 0 && (unit.sighted === true || heroSees(world, unit.cell));
}

/** Tells of a monster, if the hero can tell. `predicate` completes "The Guard …", or "It …". */
export function sayOf(world: World, monster: Unit, predicate: string, tone: Tone = 'plain'): void {
  if (!world.isNarrated || !witnesses(world, monster)) return;
  say(world, `${world.subject === monster ? 'It' : capitalised(the(monster))} ${predicate}.`, tone);
  world.subject = monster;
}

/** Shows as much of a finished move as was in sight: its end, or else its beginning. */
export function showMove(world: World, unit: Unit, path: readonly number[], gait: Gait): void {
  if (!world.isNarrated) return;
  const isFollowed = isHero(unit) || (unit.sighted && gait === 'pushed');
  const isHidden = (cell: number): boolean => !isFollowed && !heroSees(world, cell);
  const shown = isHidden(unit.cell)
    ? path.slice(0, path.findIndex(isHidden))
    : path.slice(path.findLastIndex(isHidden) + 1);
  if (shown.length > 1 && unit.id >= 0) cue(world, { type: 'move', id: unit.id, path: shown, gait });
}

export function showImpact(world: World, cells: readonly number[]): void {
  const seen = world.isNarrated ? cells.filter((cell) => heroSees(world, cell)) : [];
  if (seen.length > 0) cue(world, { type: 'impact', cells: seen });
}

/** Adds a step to the hero's walk, which stays one cue for as long as nothing else moves. */
export function showStep(world: World, from: number): void {
  if (!world.isNarrated) return;
  const { hero, cues } = world;
  const index = cues.findLastIndex(({ type }) => type !== 'say');
  const last = cues[index];
  if (last?.type === 'move' && last.id === hero.id && last.gait === 'walk') {
    (last.path as number[]).push(hero.cell);
    return;
  }
  nextBeat(world);
  cue(world, { type: 'move', id: hero.id, path: [from, hero.cell], gait: 'walk' });
}
