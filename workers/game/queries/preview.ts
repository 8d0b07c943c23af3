import { ITEMS } from '../../../src/shared/content/items';
import { STATUSES } from '../../../src/shared/content/statuses';
import { terrainAt } from '../../../src/shared/grid/cells';
import { cellsWithin } from '../../../src/shared/grid/hex';
import type { Command } from '../../../src/shared/protocol/commands';
import type { Effect, Preview } from '../../../src/shared/protocol/queries';
import type { Route } from '../../../src/shared/protocol/trace';
import { hears, Noise } from '../rules/perception/noise';
import { finishHeroTurn } from '../rules/turn/end-turn';
import { approach, conclude } from '../rules/turn/execute';
import type { ActiveStatus } from '../state/components';
import { isHero, statusOf, UNIT, type Unit } from '../state/unit';
import { type Moment, momentOf, monsterAt, simulate, type World } from '../state/world';
import { type Rehearsal, wordsFor } from './preview-words';

/** What a command does. It is a preview without the words, which are most of its cost. */
export type Trial = Pick<Preview, 'stop' | 'effects' | 'fatal' | 'pay'>;

type Consequences = Trial & Pick<Preview, 'exposure' | 'harm' | 'changes'> & Pick<Rehearsal, 'isWasted'>;

export function trial(world: World, command: Command, route: Route | null): Trial {
  return simulate(world, (copy) => {
    if (approach(copy, command, route)) {
      conclude(copy, command);
      finishHeroTurn(copy);
    }
    return trialOf(world, copy);
  });
}

/** The health that a command would cost if the turn ended with it. */
export function harmOf(world: World, command: Command, route: Route | null): number {
  return simulate(world, (copy) => consequencesOf(world, copy, command, approach(copy, command, route)).harm);
}

export function preview(world: World, command: Command, route: Route | null): Preview {
  const target = command.type === 'act' ? terrainAt(world.ground.cells, command.target) : undefined;
  return simulate(world, (copy) => {
    const { context } = copy;
    // A preview of Explore must not reveal what it would find.
    context.isNarrated = command.type !== 'explore';
    context.subject = command.type === 'act' ? monsterAt(copy, command.target)?.id : undefined;
    const endsTurn = approach(copy, command, route);
    const { isWasted, ...consequences } = consequencesOf(world, copy, command, endsTurn);
    const facts = { command, ...consequences, woken: endsTurn ? wokenBy(world, copy) : [] };
    const words = wordsFor(world, copy, { ...facts, target, endsTurn, isWasted });
    return { ...facts, route, area: areaOf(world, command), ...words };
  });
}

/** Finishes a command in a copy of the world where its walk is done. */
function consequencesOf(world: World, copy: World, command: Command, endsTurn: boolean): Consequences {
  const before = momentOf(copy);
  const changes = copy.ground.changesBy(() => endsTurn && conclude(copy, command));
  const isWasted = command.type === 'act' && changes.cells.length === 0 && !hasChanged(before, copy);
  if (endsTurn) finishHeroTurn(copy);
  const result = trialOf(world, copy);
  const hero = UNIT.copy(copy.hero);
  copy.context.isNarrated = false;
  if (!endsTurn && !copy.context.hasDescended) finishHeroTurn(copy);
  const exposure = Math.max(0, damageBetween(hero, copy.hero));
  const harm = Math.max(0, damageBetween(world.hero, hero)) + exposure;
  return { ...result, changes, isWasted, exposure, harm };
}

/** Whether anyone has been moved, or any foe hurt, turned or stunned. */
function hasChanged({ hero, monsters }: Moment, world: World): boolean {
  const differs = (before: Unit, after?: Unit): boolean =>
    (['cell', 'health', 'mark', 'statuses'] as const).some((part) => before[part] !== after?.[part]);
  return (
    hero.cell !== world.hero.cell ||
    monsters.some((monster) => differs(monster, world.monsters.get(monster.id)))
  );
}

function trialOf(world: World, after: World): Trial {
  // Over several turns monsters also walk about, which is not the command's doing.
  const countsMoves = after.run.turn === world.run.turn;
  const effects: Effect[] = [];
  for (const before of [world.hero, ...world.monsters.all]) {
    const unit = isHero(before) ? after.hero : after.monsters.get(before.id);
    if (!unit) continue;
    const effect = effectOn(before, unit);
    const isForetold = effect.statuses.some((name) => STATUSES[name].isForetold);
    if (effect.damage !== 0 || isForetold || (countsMoves && effect.from !== effect.to)) effects.push(effect);
  }
  return {
    stop: after.hero.cell,
    effects,
    fatal: after.hero.health === 0,
    pay: Math.max(0, after.run.shards - world.run.shards),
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

/** The cells of the unaware foes that an action would rouse without hurting, or that would hear the hero after it. */
function wokenBy(world: World, after: World): number[] {
  const { hero } = after;
  return world.monsters.holding('unaware').flatMap(({ id, health }) => {
    const monster = after.monsters.get(id);
    if (!monster?.solid || monster.health !== health) return [];
    const isHeard = !hero.behaviour.stats.isHidden && hears(after, monster, hero.cell, Noise.quiet);
    return monster.unaware && !isHeard ? [] : monster.cell;
  });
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
