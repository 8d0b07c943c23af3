import type { Gait, Happening, Tone } from '../../../src/shared/protocol/cues';
import { isHero, type Unit } from '../state/unit';
import { heroSees, type World } from '../state/world';
import { asClause, capitalised, the } from './wording';

// Every cue is made here or after asking `witnesses`, so that none tells of anything out of sight.

export function cue(world: World, happening: Happening): void {
  if (world.context.isNarrated) world.context.cues.push({ ...happening, beat: world.context.beat });
}

/** A line is tied to the monster that it is `about` only if the hero can tell which one that is. */
export function say(world: World, text: string, tone: Tone = 'plain', about?: Unit): void {
  world.context.subject = undefined;
  const isTied = about && world.context.isNarrated && !isHero(about) && witnesses(world, about);
  cue(world, { type: 'say', text, tone, ...(isTied && { about: about.id }) });
}

/** Says why automation stops. If one of the last `recent` cues is a warning, that is the reason, and is not said twice. */
export function sayStop(world: World, reason: string, recent = 0): void {
  const { cues } = world.context;
  const index = cues.findLastIndex((cue) => cue.type === 'say' && cue.tone === 'warning');
  const [warning] = index >= 0 && index >= cues.length - recent ? cues.splice(index, 1) : [];
  const cause = warning?.type === 'say' ? warning : null;
  const about = cause?.about === undefined ? undefined : world.monsters.get(cause.about);
  say(world, `You stop: ${cause ? asClause(cause.text) : reason}.`, 'warning', about);
}

/** Makes later cues play after earlier ones. No beat is left empty, since the pause would tell of something unseen. */
export function nextBeat(world: World): void {
  if (world.context.cues.at(-1)?.beat === world.context.beat) world.context.beat++;
}

/** Whether the hero can tell what becomes of a unit: it is in sight, or has only just dropped out of it. */
export function witnesses(world: World, unit: Unit): boolean {
  return unit.id >= 0 && (unit.sighted === true || heroSees(world, unit.cell));
}

/** Tells of a monster, if the hero can tell. `predicate` completes "The Guard …", or "It …". */
export function sayOf(world: World, monster: Unit, predicate: string, tone: Tone = 'plain'): void {
  if (!world.context.isNarrated || !witnesses(world, monster)) return;
  say(
    world,
    `${world.context.subject === monster.id ? 'It' : capitalised(the(monster))} ${predicate}.`,
    tone,
    monster,
  );
  world.context.subject = monster.id;
}

/** The hero can tell where a body that is pushed or charges ends up, but loses track of one that walks out of sight. */
export function isStraight(gait: Gait): boolean {
  return gait === 'pushed' || gait === 'charge';
}

/** Shows as much of a finished move as was in sight: its end, or else its beginning. */
export function showMove(world: World, unit: Unit, path: readonly number[], gait: Gait): void {
  if (!world.context.isNarrated) return;
  const isFollowed = isHero(unit) || (unit.sighted && isStraight(gait));
  const isHidden = (cell: number): boolean => !isFollowed && !heroSees(world, cell);
  const shown = isHidden(unit.cell)
    ? path.slice(0, path.findIndex(isHidden))
    : path.slice(path.findLastIndex(isHidden) + 1);
  if (shown.length > 1 && unit.id >= 0) cue(world, { type: 'move', id: unit.id, path: shown, gait });
}

export function showImpact(world: World, cells: readonly number[]): void {
  const seen = world.context.isNarrated ? cells.filter((cell) => heroSees(world, cell)) : [];
  if (seen.length > 0) cue(world, { type: 'impact', cells: seen });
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

/** Tells of what happens on some cells, if the hero sees any of them. */
export function sayAt(world: World, cells: readonly number[], text: string, tone: Tone = 'plain'): void {
  if (world.context.isNarrated && cells.some((cell) => heroSees(world, cell))) say(world, text, tone);
}
