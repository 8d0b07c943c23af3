import { ACTIONS } from '../../../src/shared/content/actions';
import { ITEMS } from '../../../src/shared/content/items';
import { OMENS } from '../../../src/shared/content/omens';
import { counted } from '../../../src/shared/counted';
import { terrainAt } from '../../../src/shared/grid/cells';
import { NO_CELL } from '../../../src/shared/grid/grid';
import type { CellTerrain } from '../../../src/shared/grid/terrain-table';
import type { Effect, Preview } from '../../../src/shared/protocol/queries';
import { hooksAt } from '../rules/ground/terrain';
import { isEdgeOfKnown } from '../rules/movement/routes';
import { capitalised, the } from '../rules/narration/wording';
import { HERO_ID } from '../state/components';
import { rowOfMonster, type Unit } from '../state/unit';
import { monsterAt, type World } from '../state/world';

// A preview's sentences.

/** What came of trying a command. */
export interface Rehearsal
  extends Pick<Preview, 'command' | 'stop' | 'effects' | 'fatal' | 'pay' | 'exposure' | 'harm' | 'woken'> {
  /** The terrain that an action was aimed at, as it was beforehand. */
  readonly target: CellTerrain | undefined;
  readonly endsTurn: boolean;
  /** It is an action that would spend the turn and change nothing. */
  readonly isWasted: boolean;
}

/** The summary is made of the lines that the log would show, so the two cannot disagree. */
export function wordsFor(
  world: World,
  after: World,
  rehearsal: Rehearsal,
): Pick<Preview, 'summary' | 'brief'> {
  const title = heading(world, after, rehearsal);
  const warnings = cautions(world, rehearsal);
  const told = (lines: readonly string[]): string => [title, ...lines, ...warnings].join(' ');
  const summary = told(narration(after, rehearsal));
  return { summary, brief: rehearsal.endsTurn ? told(tally(world, rehearsal)) : summary };
}

function heading(world: World, after: World, { command, target, endsTurn }: Rehearsal): string {
  const turns = after.run.turn - world.run.turn + 1;
  switch (command.type) {
    case 'use':
      return `Use the ${ITEMS[command.item].title}.`;
    case 'descend':
      return `Descend${command.omen ? ` under ${OMENS[command.omen].title}` : ''}.`;
    case 'enter':
      return 'Enter the room.';
    case 'act': {
      const { title, preposition } = ACTIONS[command.action];
      const foe = monsterAt(world, command.target);
      const name = foe ? the(foe) : target?.loose && `the ${target.name}`;
      if (!endsTurn) return `Walk toward ${name || 'the cliff'}.`;
      return `${[title, name && preposition, name].filter(Boolean).join(' ')}.`;
    }
    case 'move':
    case 'stairs':
      return `Walk ${counted(after.context.steps, 'step')}${turns > 1 ? `, over ${turns} turns` : ''}.`;
    default:
      return `${capitalised(command.type)}.`;
  }
}

function narration({ context: { cues } }: World, { exposure, endsTurn }: Rehearsal): string[] {
  const lines = cues.flatMap((cue) => (cue.type === 'say' ? cue.text : []));
  const isHurt = cues.some((cue) => cue.type === 'hurt' && cue.id === HERO_ID && cue.amount > 0);
  if (endsTurn && !isHurt) lines.push('You take no damage.');
  if (exposure > 0) lines.push(`Marks there deal ${exposure} damage.`);
  return lines;
}

/** An outcome in a few words. The board shows the rest. */
function tally(world: World, { command, effects, pay, fatal, woken, isWasted, harm }: Rehearsal): string[] {
  const hurt = effects.filter(({ id, damage }) => id !== HERO_ID && damage > 0);
  const killed = hurt.filter((effect) => effect.killed);
  const target = command.type === 'act' ? monsterAt(world, command.target) : undefined;
  const nameOf = ({ id }: Effect): string => {
    const unit = world.monsters.get(id) as Unit;
    if (hurt.every((effect) => effect.id === target?.id)) return 'It';
    return unit !== target && unit.kind === target?.kind
      ? `Another ${rowOfMonster(unit).title}`
      : capitalised(the(unit));
  };
  const deaths = killed.length === 1 ? `${nameOf(killed[0])} dies` : `${killed.length} enemies die`;
  return [
    isWasted ? 'That has no effect.' : '',
    killed.length > 0 ? `${deaths}.` : '',
    ...hurt.flatMap((effect) => (effect.killed ? [] : `${nameOf(effect)} takes ${effect.damage} damage.`)),
    pay > 0 ? `You earn ${counted(pay, 'shard')}.` : '',
    woken.length > 0 ? `You wake ${woken.length === 1 ? 'an enemy' : `${woken.length} enemies`}.` : '',
    fatal ? 'You die.' : `You take ${harm || 'no'} damage.`,
  ].filter(Boolean);
}

/** What a player should know before a command that leaves the hero at `stop`. */
function cautions(world: World, { command, stop }: Rehearsal): string[] {
  if (command.type === 'descend' || command.type === 'stairs') return world.content.reminders(world);
  if (stop === world.hero.cell || command.type === 'explore') return [];
  if (command.type === 'use' && isCutOff(world, stop)) return ['There is no way back from there.'];
  const givesWay = hooksAt(world, stop).some(({ onStand }) => onStand);
  return givesWay ? [`You end up on a ${terrainAt(world.ground.cells, stop).name}.`] : [];
}

/** Whether a cell is on ground that is known to have no way off it, as an island on a workshop map may be. */
function isCutOff({ hero, ground }: World, cell: number): boolean {
  const isWayOut = (other: number): boolean => other === hero.cell || isEdgeOfKnown(ground.cells, other);
  return ground.search('scaling').find(cell, isWayOut) === NO_CELL;
}
