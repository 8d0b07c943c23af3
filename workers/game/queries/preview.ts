import { ACTIONS } from '../../../src/shared/content/actions';
import { ITEMS } from '../../../src/shared/content/items';
import { OMENS } from '../../../src/shared/content/omens';
import { STATUSES } from '../../../src/shared/content/statuses';
import { counted } from '../../../src/shared/counted';
import { terrainAt } from '../../../src/shared/grid/cells';
import { cellsWithin, distance } from '../../../src/shared/grid/hex';
import type { Command } from '../../../src/shared/protocol/commands';
import type { Effect, Preview } from '../../../src/shared/protocol/queries';
import type { Route } from '../../../src/shared/protocol/trace';
import { approach, conclude } from '../rules/commands';
import { hasMarks } from '../rules/hazards';
import { hearsHero, Noise } from '../rules/noise';
import { isEdgeOfKnown } from '../rules/routes';
import { hooksAt, reminders } from '../rules/terrain';
import { finishHeroTurn } from '../rules/turn';
import { capitalised, the } from '../rules/wording';
import { type ActiveStatus, HERO_ID } from '../state/components';
import { isHero, statusOf, type Unit } from '../state/unit';
import { areAllAsleep, monsterAt, simulate, type World } from '../state/world';
import { type Possibility, possibilities } from './uncertainty';

/** What a command does if nothing unseen takes part. It is a preview without the words and the doubts, which are most of its cost. */
export type Trial = Pick<Preview, 'stop' | 'effects' | 'fatal' | 'pay'>;

type Outcome = Trial & Pick<Preview, 'exposure' | 'changes'>;

export function trial(known: World, command: Command, route: Route | null): Trial {
  return simulate(known, (world) => {
    if (approach(world, command, route)) {
      conclude(world, command);
      finishHeroTurn(world);
    }
    return trialOf(known, world);
  });
}

export function harmOf(known: World, command: Command, route: Route | null): number {
  return simulate(known, (world) =>
    harmToHero(outcomeOf(known, world, command, approach(world, command, route))),
  );
}

/** The summary is made of the lines that the log would show, so the two cannot disagree. */
export function preview(known: World, command: Command, route: Route | null): Preview {
  return simulate(known, (world) => {
    world.context.isNarrated = true;
    world.context.subject = command.type === 'act' ? monsterAt(world, command.target)?.id : undefined;
    const endsTurn = approach(world, command, route);
    // Before the action, which changes the ground that the two worlds share.
    const title = heading(known, command, route, endsTurn);
    const isCurrent = world.run.turn === known.run.turn;
    const finish = (copy: World): Outcome => outcomeOf(known, copy, command, endsTurn);
    const isQuiet = (command.type === 'wait' || !endsTurn) && !hasMarks(world);
    const possible = isQuiet ? [] : possibilities(world, isCurrent ? (route?.path ?? []) : null, finish);
    const outcome = finish(world);
    // An unseen monster that dies only adds to the pay, which is no cause for doubt.
    const gist = (one: Outcome): string => JSON.stringify({ ...one, pay: 0 });
    const others = possible.filter((other) => gist(other.outcome) !== gist(outcome));

    // Where monsters walk over several turns depends on what the hero cannot see, so they may not stop the walk after all.
    const isCutShort = command.type !== 'act' && route !== null && outcome.stop !== route.path.at(-1);
    // Nor may a patrol that is only remembered.
    const isWary = command.type === 'stairs' || command.type === 'descend';
    const heedsGhost = isWary && known.ghosts.some(({ cone }) => cone);
    const isForeseeable = !isCutShort || (!heedsGhost && (isCurrent || areAllAsleep(known)));
    const certain = others.length === 0 && isForeseeable && command.type !== 'explore';
    const fatal = outcome.fatal || others.some((other) => other.outcome.fatal);
    const cautions = command.type === 'descend' || command.type === 'stairs' ? [...reminders(known)] : [];
    if (command.type === 'use' && isCutOff(known, outcome.stop))
      cautions.push('There is no way back from there.');
    if (outcome.stop !== known.hero.cell && hooksAt(world, outcome.stop).some(({ onStand }) => onStand))
      cautions.push(`You end on a ${terrainAt(world.ground.cells, outcome.stop).name}.`);
    const told = (lines: readonly string[]): string => [title, ...lines, ...cautions].join(' ');
    const summary = told(
      certain ? narration(world, outcome, endsTurn) : doubtfulNarration(world, outcome, others, endsTurn),
    );
    const woken = endsTurn ? wokenBy(known, world) : [];
    const brief = endsTurn
      ? told(certain ? tally(known, command, outcome, woken) : doubts(outcome, others, true))
      : summary;
    const effects = outcome.effects.map((effect) => ({ ...effect, killed: effect.killed && certain }));
    const unseen = cellsToBlame(world, outcome, others);
    const area = areaOf(known, command);
    return { command, route, ...outcome, effects, fatal, certain, unseen, woken, area, summary, brief };
  });
}

/** Finishes a command in a world where its walk is done. */
function outcomeOf(known: World, world: World, command: Command, endsTurn: boolean): Outcome {
  const changes = world.ground.changesBy(() => endsTurn && conclude(world, command));
  if (endsTurn) finishHeroTurn(world);
  const result = trialOf(known, world);
  const hero = { ...world.hero };
  world.context.isNarrated = false;
  if (!endsTurn && !world.context.hasDescended) finishHeroTurn(world);
  return { ...result, changes, exposure: Math.max(0, damageBetween(hero, world.hero)) };
}

function trialOf(known: World, after: World): Trial {
  // Over several turns monsters also walk about, which is not the command's doing.
  const countsMoves = after.run.turn === known.run.turn;
  const effects: Effect[] = [];
  for (const before of [known.hero, ...known.monsters.all]) {
    const unit = isHero(before) ? after.hero : after.monsters.get(before.id);
    if (!unit) continue;
    const effect = effectOn(before, unit);
    const hasBadge = effect.statuses.some((name) => STATUSES[name].badge);
    if (effect.damage !== 0 || hasBadge || (countsMoves && effect.from !== effect.to)) effects.push(effect);
  }
  return {
    stop: after.hero.cell,
    effects,
    fatal: after.hero.health === 0,
    pay: Math.max(0, after.run.shards - known.run.shards),
  };
}

function effectOn(before: Unit, after: Unit): Effect {
  const statuses =
    after.statuses === before.statuses
      ? []
      : after.statuses.filter((status) => isNew(status, before)).map(({ name }) => name);
  return {
    id: before.id,
    from: before.cell,
    to: after.cell,
    damage: damageBetween(before, after),
    killed: after.health === 0,
    stunned: statuses.includes('stunned'),
    statuses,
  };
}

/** A status that has only counted down is not new. */
function isNew(status: ActiveStatus, before: Unit): boolean {
  const earlier = statusOf(before, status.name);
  return !earlier || (earlier !== status && (status.turns ?? 0) >= (earlier.turns ?? 0));
}

/** A second life that is used up counts as damage. Otherwise losing it would look like healing. */
function damageBetween(before: Unit, after: Unit): number {
  const spent = before.behaviour.stats.spareHealth - after.behaviour.stats.spareHealth;
  return before.health - after.health + Math.max(0, spent);
}

function harmToHero({ effects, exposure }: Outcome): number {
  return Math.max(0, effects.find(({ id }) => id === HERO_ID)?.damage ?? 0) + exposure;
}

function narration(world: World, { exposure }: Outcome, endsTurn: boolean): string[] {
  const lines = world.context.cues.flatMap((cue) => (cue.type === 'say' ? cue.text : []));
  const isHurt = world.context.cues.some(
    (cue) => cue.type === 'hurt' && cue.id === HERO_ID && cue.amount > 0,
  );
  if (endsTurn && !isHurt) lines.push('You take no damage.');
  if (exposure > 0) lines.push(`Marks there deal ${exposure}.`);
  return lines;
}

/** Promises no death and no safety: good news is left out, and the worst case is given. */
function doubtfulNarration(
  world: World,
  outcome: Outcome,
  others: readonly Possibility<Outcome>[],
  endsTurn: boolean,
): string[] {
  const lines = world.context.cues.flatMap((cue) =>
    cue.type === 'say' && cue.tone !== 'good' ? cue.text : [],
  );
  if (outcome.exposure > 0) lines.push(`Marks there deal ${outcome.exposure}.`);
  if (others.length === 0 && !endsTurn) return [...lines, 'What you meet on the way may change this.'];
  return [
    ...doubts(outcome, others),
    ...(lines.length > 0 ? ['If nothing does, this follows.', ...lines] : []),
  ];
}

/** The worst case is given if it is worse than the plain one, or with `alone` if it is bad at all. */
function doubts(outcome: Outcome, others: readonly Possibility<Outcome>[], alone = false): string[] {
  const lines = ['Something unseen could change this.'];
  const all = [outcome, ...others.map((other) => other.outcome)];
  const worst = Math.max(...all.map(harmToHero));
  if ((alone || !outcome.fatal) && all.some(({ fatal }) => fatal)) lines.push('It could kill you.');
  else if (worst > (alone ? 0 : harmToHero(outcome))) lines.push(`You could take ${worst}.`);
  return lines;
}

/** The cells of the unaware foes that an action would rouse without hurting, or that would hear the hero after it. */
function wokenBy(known: World, after: World): number[] {
  const { hero } = after;
  return known.monsters.holding('unaware').flatMap(({ id, health }) => {
    const monster = after.monsters.get(id);
    if (!monster?.solid || monster.health !== health) return [];
    const hears = !hero.behaviour.stats.isHidden && hearsHero(after, monster, hero.cell, Noise.quiet);
    return monster.unaware && !hears ? [] : monster.cell;
  });
}

/** An outcome in a few words. The board shows the rest. */
function tally(known: World, command: Command, outcome: Outcome, woken: readonly number[]): string[] {
  const { effects, pay, fatal } = outcome;
  const isTarget = ({ from }: Effect): boolean => command.type === 'act' && from === command.target;
  const hurt = effects.filter(({ id, damage }) => id !== HERO_ID && damage > 0);
  const killed = hurt.filter((effect) => effect.killed);
  const nameOf = (effect: Effect): string =>
    isTarget(effect) ? 'it' : the(known.monsters.get(effect.id) as Unit);
  const dealt = `${hurt.reduce((sum, { damage }) => sum + damage, 0)}${hurt.every(isTarget) ? '' : ' in all'}`;
  const victims = killed.length === 1 ? nameOf(killed[0]) : killed.length;
  const gains = killed.length > 0 ? `Kills ${victims}` : hurt.length > 0 && `Deals ${dealt}`;
  return [
    ...(gains ? [`${gains}${pay > 0 ? `, for ${counted(pay, 'shard')}` : ''}.`] : []),
    ...(woken.length > 0 ? [`Wakes ${woken.length}.`] : []),
    fatal ? 'You die.' : `You take ${harmToHero(outcome) || 'no damage'}.`,
  ];
}

/** The cells within which an item acts. */
function areaOf({ ground: { cells } }: World, command: Command): number[] {
  if (command.type !== 'use') return [];
  const { aimed, range, spread = 0 } = ITEMS[command.item];
  return cellsWithin(cells, command.target, aimed ? spread : range).filter((cell) => {
    const { walkable, lethal } = terrainAt(cells, cell);
    return walkable || lethal;
  });
}

/** The cells to show as doubtful. Of the unknown ground, only that beside a unit which is affected. */
function cellsToBlame(world: World, outcome: Outcome, others: readonly Possibility<Outcome>[]): number[] {
  const blamed = others.flatMap(({ cells, outcome: { effects } }) => {
    const ends = [...effects, ...outcome.effects].map(({ to }) => to);
    return cells.length === 1
      ? cells
      : cells.filter((cell) => ends.some((end) => distance(world.ground.cells, cell, end) <= 1));
  });
  return [...new Set(blamed)];
}

function heading(known: World, command: Command, route: Route | null, endsTurn: boolean): string {
  if (command.type === 'use') return `Use the ${ITEMS[command.item].title}.`;
  if (command.type === 'descend')
    return `Descend${command.omen ? ` under ${OMENS[command.omen].title}` : ''}.`;
  if (command.type === 'act') {
    const foe = monsterAt(known, command.target);
    const { loose, name } = terrainAt(known.ground.cells, command.target);
    const object = foe ? the(foe) : loose && `the ${name}`;
    const { title, preposition } = ACTIONS[command.action];
    if (!endsTurn) return `Walk toward ${object || 'the cliff'}.`;
    return `${[title, object && preposition, object].filter(Boolean).join(' ')}.`;
  }
  if (!route) return `${capitalised(command.type)}.`;
  const turns = route.turns[route.turns.length - 1];
  return `Walk ${counted(route.path.length - 1, 'step')}${turns > 1 ? `, over ${turns} turns` : ''}.`;
}

/** Whether a cell is on ground that is known to have no way off it, as an island on a workshop map may be. */
function isCutOff({ hero, ground }: World, cell: number): boolean {
  const isWayOut = (other: number): boolean => other === hero.cell || isEdgeOfKnown(ground.cells, other);
  return ground.search('scaling').nearest(cell, isWayOut, { speed: Infinity }).cost === null;
}
