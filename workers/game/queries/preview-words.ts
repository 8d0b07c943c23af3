import { ACTIONS } from '../../../src/shared/content/actions';
import { ITEMS } from '../../../src/shared/content/items';
import { OMENS } from '../../../src/shared/content/omens';
import { counted } from '../../../src/shared/counted';
import { terrainAt } from '../../../src/shared/grid/cells';
import type { Command } from '../../../src/shared/protocol/commands';
import type { Effect, Preview } from '../../../src/shared/protocol/queries';
import { hooksAt, reminders } from '../rules/ground/terrain';
import { isEdgeOfKnown } from '../rules/movement/routes';
import { capitalised, the } from '../rules/narration/wording';
import { HERO_ID } from '../state/components';
import type { Unit } from '../state/unit';
import type { World } from '../state/world';
import { monsterAt } from '../state/world';

// A preview's sentences.

export interface Outcome
  extends Pick<Preview, 'stop' | 'effects' | 'fatal' | 'pay' | 'exposure' | 'changes'> {
  /** It is an action that would spend the turn and change nothing. */
  readonly isWasted: boolean;
}

/** How far a command got before its action. */
interface Approach {
  readonly target: string | undefined;
  readonly endsTurn: boolean;
  readonly steps: number;
  readonly turns: number;
}

export function harmToHero({ effects, exposure }: Outcome): number {
  return Math.max(0, effects.find(({ id }) => id === HERO_ID)?.damage ?? 0) + exposure;
}

export function nameOfTarget(world: World, cell: number): string | undefined {
  const foe = monsterAt(world, cell);
  const { loose, name } = terrainAt(world.ground.cells, cell);
  if (foe) return the(foe);
  return loose ? `the ${name}` : undefined;
}

export function heading(command: Command, { target, endsTurn, steps, turns }: Approach): string {
  switch (command.type) {
    case 'use':
      return `Use the ${ITEMS[command.item].title}.`;
    case 'descend':
      return `Descend${command.omen ? ` under ${OMENS[command.omen].title}` : ''}.`;
    case 'enter':
      return 'Enter the room.';
    case 'act': {
      const { title, preposition } = ACTIONS[command.action];
      if (!endsTurn) return `Walk toward ${target ?? 'the cliff'}.`;
      return `${[title, target && preposition, target].filter(Boolean).join(' ')}.`;
    }
    case 'move':
    case 'stairs':
      return `Walk ${counted(steps, 'step')}${turns > 1 ? `, over ${turns} turns` : ''}.`;
    default:
      return `${capitalised(command.type)}.`;
  }
}

export function narration({ context: { cues } }: World, { exposure }: Outcome, endsTurn: boolean): string[] {
  const lines = cues.flatMap((cue) => (cue.type === 'say' ? cue.text : []));
  const isHurt = cues.some((cue) => cue.type === 'hurt' && cue.id === HERO_ID && cue.amount > 0);
  if (endsTurn && !isHurt) lines.push('You take no damage.');
  if (exposure > 0) lines.push(`Marks there deal ${exposure}.`);
  return lines;
}

/** An outcome in a few words. The board shows the rest. */
export function tally(world: World, command: Command, outcome: Outcome, woken: readonly number[]): string[] {
  const { effects, pay, fatal, isWasted } = outcome;
  const isTarget = ({ from }: Effect): boolean => command.type === 'act' && from === command.target;
  const hurt = effects.filter(({ id, damage }) => id !== HERO_ID && damage > 0);
  const killed = hurt.filter((effect) => effect.killed);
  const nameOf = (effect: Effect): string =>
    isTarget(effect) ? 'it' : the(world.monsters.get(effect.id) as Unit);
  const dealt = `${hurt.reduce((sum, { damage }) => sum + damage, 0)}${hurt.every(isTarget) ? '' : ' in all'}`;
  const victims = killed.length === 1 ? nameOf(killed[0]) : killed.length;
  const gains = killed.length > 0 ? `Kills ${victims}` : hurt.length > 0 && `Deals ${dealt}`;
  return [
    ...(isWasted ? ['That has no effect.'] : []),
    ...(gains ? [`${gains}${pay > 0 ? `, for ${counted(pay, 'shard')}` : ''}.`] : []),
    ...(woken.length > 0 ? [`Wakes ${woken.length}.`] : []),
    fatal ? 'You die.' : `You take ${harmToHero(outcome) || 'no damage'}.`,
  ];
}

/** What a player should know before a command that leaves the hero at `stop`. */
export function cautions(world: World, command: Command, stop: number): string[] {
  if (command.type === 'descend' || command.type === 'stairs') return reminders(world);
  if (stop === world.hero.cell || command.type === 'explore') return [];
  if (command.type === 'use' && isCutOff(world, stop)) return ['There is no open way back from there.'];
  const givesWay = hooksAt(world, stop).some(({ onStand }) => onStand);
  return givesWay ? [`You end on a ${terrainAt(world.ground.cells, stop).name}.`] : [];
}

/** Whether a cell is on ground that is known to have no way off it, as an island on a workshop map may be. */
function isCutOff({ hero, ground }: World, cell: number): boolean {
  const isWayOut = (other: number): boolean => other === hero.cell || isEdgeOfKnown(ground.cells, other);
  return ground.search('scaling').nearest(cell, isWayOut, { speed: Infinity }).cost === null;
}
