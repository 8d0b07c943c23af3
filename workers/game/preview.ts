import { terrainAt } from '../../src/shared/cells';
import type { Command, Effect, Preview } from '../../src/shared/commands';
import { ACTIONS, type ActionName } from '../../src/shared/content/actions';
import { ITEMS, type ItemName } from '../../src/shared/content/items';
import { Terrain } from '../../src/shared/terrain';
import type { Route } from '../../src/shared/trace';
import { perform } from './commands';
import { routeToNearest } from './routes';
import { landMarks } from './systems/landing';
import { HERO_ID, type Unit } from './unit';
import { capitalised, counted, the } from './wording';
import { imagine, monsterAt, perk, type World } from './world';

/** A preview without its words, which are most of its cost. */
export type Trial = Pick<Preview, 'stop' | 'effects' | 'fatal'> & { readonly endsTurn: boolean };

export function trial(known: World, command: Command, route: Route | null): Trial {
  return imagine(known, (world) => tryOut(known, world, command, route));
}

/** The summary is made of the lines that the log would show, so the two cannot disagree. */
export function preview(known: World, command: Command, route: Route | null): Preview {
  return imagine(known, (world) => {
    const { hero } = world;
    world.isNarrated = true;
    world.subject = command.type === 'act' ? monsterAt(world, command.target) : undefined;
    const { endsTurn, ...outcome } = tryOut(known, world, command, route);
    const sentences = [
      heading(known, command, route, endsTurn),
      ...world.cues.flatMap((cue) => (cue.type === 'say' ? cue.text : [])),
    ];
    if (endsTurn && !world.cues.some((cue) => cue.type === 'hurt' && cue.id === hero.id && cue.amount > 0))
      sentences.push('You take no damage.');
    if (world.isGuesswork) sentences.push('That is a guess: you have not seen the ground behind it.');
    if ((command.type === 'descend' || command.type === 'stairs') && knowsOfShrine(known))
      sentences.push('A shrine on this floor is unused.');

    const vigour = vigourOf(world, known);
    if (!endsTurn && !world.visit.descended) landMarks(world);
    const exposure = Math.max(0, vigour - vigourOf(world, known));
    if (exposure > 0) sentences.push(`Marks there deal ${exposure}.`);
    return { command, route, ...outcome, exposure, summary: sentences.join(' ') };
  });
}

/** Runs a planned command on a copy of the known world, up to the landing of this turn's marks. */
function tryOut(known: World, copy: World, command: Command, route: Route | null): Trial {
  const before = [known.hero, ...known.monsters.all];
  const after = [copy.hero, ...copy.monsters.all];
  const endsTurn = perform(copy, command, route);
  if (endsTurn) landMarks(copy);

  // Over several turns monsters also walk about, which is not the command's doing.
  const countsMoves = copy.career.turn === known.career.turn;
  const effects = before
    .map((unit, index) => effectOn(unit, after[index]))
    .map((effect) =>
      effect.id === HERO_ID ? { ...effect, damage: vigourOf(known, known) - vigourOf(copy, known) } : effect,
    )
    .filter(({ from, to, damage, stunned }) => damage !== 0 || stunned || (countsMoves && from !== to));
  return { stop: copy.hero.cell, effects, fatal: copy.hero.health === 0, endsTurn };
}

/** The hero's health, and that of a second life in hand. Otherwise losing that life would look like healing. */
function vigourOf(world: World, known: World): number {
  return world.hero.health + (world.career.secondLifeSpent ? 0 : perk(known, 'secondLife'));
}

function effectOn(before: Unit, after: Unit): Effect {
  return {
    id: before.id,
    from: before.cell,
    to: after.cell,
    damage: before.health - after.health,
    killed: after.health === 0,
    stunned: after.dazed === true && before.timer !== after.timer,
  };
}

function heading(known: World, command: Command, route: Route | null, endsTurn: boolean): string {
  if (command.type === 'use') return `Use the ${ITEMS[command.item as ItemName].title}.`;
  if (command.type === 'act') {
    const foe = monsterAt(known, command.target);
    const { title, preposition } = ACTIONS[command.action as ActionName];
    if (!endsTurn) return `Walk toward ${foe ? the(foe) : 'the cliff'}.`;
    return `${[title, foe && preposition, foe && the(foe)].filter(Boolean).join(' ')}.`;
  }
  if (!route) return `${capitalised(command.type)}.`;
  const turns = route.turns[route.turns.length - 1];
  return `Walk ${counted(route.path.length - 1, 'step')}${turns > 1 ? `, over ${turns} turns` : ''}.`;
}

function knowsOfShrine(known: World): boolean {
  return (
    routeToNearest(known, (cell) => terrainAt(known.ground.cells, cell) === Terrain.shrine).cost !== null
  );
}
