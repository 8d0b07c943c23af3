import type { Command, Effect, Preview } from '../../src/shared/commands';
import { ACTIONS, type ActionName } from '../../src/shared/content/actions';
import { ITEMS, type ItemName } from '../../src/shared/content/items';
import { RELICS, type RelicName } from '../../src/shared/content/relics';
import type { Route } from '../../src/shared/trace';
import { perform } from './commands';
import { landMarks } from './systems/landing';
import { isHero, type Unit } from './unit';
import { capitalised, counted, the } from './wording';
import { imagine, monsterAt, type World } from './world';

/** A unit as it is, and as it would be. */
type Change = readonly [before: Unit, after: Unit];

/** Runs a planned command on a copy of the known world, up to the landing of this turn's marks. */
export function preview(known: World, command: Command, route: Route | null): Preview {
  return imagine(known, (world) => {
    const { hero } = world;
    const changes: Change[] = [[known.hero, hero]];
    for (const [index, monster] of known.monsters.all.entries())
      changes.push([monster, world.monsters.all[index]]);

    const endsTurn = perform(world, command, route);
    if (endsTurn) landMarks(world);
    // Over several turns monsters also walk about, which is not the command's doing.
    const isOneTurn = world.career.turn === known.career.turn;
    const touched = changes.filter(([before, after]) => differs(before, after, isOneTurn));
    const effects = touched.map(effectOf);
    const outcome = { stop: hero.cell, fatal: hero.health === 0 };
    const sentences = [heading(known, command, route), ...touched.map(fateOf), ...rousings(changes)];

    const { health } = hero;
    if (!endsTurn && !world.visit.descended) landMarks(world);
    const exposure = Math.max(0, health - hero.health);
    if (exposure > 0) sentences.push(`Marks there deal ${exposure}.`);
    if (endsTurn && health >= known.hero.health) sentences.push('You take no damage.');
    if (world.career.secondLifeSpent && !known.career.secondLifeSpent)
      sentences.push('It would cost your second life.');
    if (world.isGuesswork) sentences.push('That is a guess: you have not seen the ground behind it.');
    return { command, route, ...outcome, effects, exposure, summary: sentences.filter(Boolean).join(' ') };
  });
}

function differs(before: Unit, after: Unit, countsMoves: boolean): boolean {
  return (
    before.health !== after.health ||
    isNewlyStunned(before, after) ||
    (countsMoves && before.cell !== after.cell)
  );
}

function isNewlyStunned(before: Unit, after: Unit): boolean {
  return after.dazed === true && before.timer !== after.timer;
}

function effectOf([before, after]: Change): Effect {
  return {
    id: before.id,
    from: before.cell,
    to: after.cell,
    damage: before.health - after.health,
    killed: after.health === 0,
    stunned: isNewlyStunned(before, after),
  };
}

function heading(known: World, command: Command, route: Route | null): string {
  switch (command.type) {
    case 'act': {
      const foe = monsterAt(known, command.target);
      const { title } = ACTIONS[command.action as ActionName];
      return foe
        ? `${title} ${command.action === 'leap' ? 'on ' : command.action === 'throw' ? 'at ' : ''}${the(foe)}.`
        : `${title}.`;
    }
    case 'use':
      return `Use the ${ITEMS[command.item as ItemName].title}.`;
    case 'choose':
      return `Take the ${RELICS[command.relic as RelicName].title}.`;
    case 'move':
    case 'explore':
    case 'stairs': {
      const turns = route?.turns.at(-1) ?? 1;
      return `Walk ${counted((route?.path.length ?? 1) - 1, 'step')}${turns > 1 ? `, over ${turns} turns` : ''}.`;
    }
    default:
      return `${capitalised(command.type)}.`;
  }
}

function fateOf([before, after]: Change): string {
  const damage = before.health - after.health;
  if (isHero(before)) {
    if (after.health === 0) return 'You die.';
    return damage === 0 ? '' : `You ${damage > 0 ? 'take' : 'regain'} ${Math.abs(damage)}.`;
  }
  const fates = [
    before.cell !== after.cell && 'is moved',
    damage > 0 && after.health > 0 && `takes ${damage}`,
    after.health === 0 && 'dies',
    isNewlyStunned(before, after) && 'is stunned',
  ].filter(Boolean);
  return fates.length > 0 ? `${capitalised(the(before))} ${fates.join(' and ')}.` : '';
}

function rousings(changes: readonly Change[]): string[] {
  const roused = changes.filter(
    ([before, after]) => before.unaware && after.menace && before.health === after.health,
  );
  return roused.map(
    ([monster]) => `${capitalised(the(monster))} ${monster.slumber ? 'wakes' : 'notices you'}.`,
  );
}
