import { MODIFIERS } from '../../shared/content/modifiers';
import { OMENS } from '../../shared/content/omens';
import { LAST_DEPTH } from '../../shared/content/regions';
import { RELICS } from '../../shared/content/relics';
import { TWISTS, type TwistKind } from '../../shared/content/twists';
import { counted } from '../../shared/counted';
import { type Day, isOver, type Look, type Scorecard } from '../../shared/protocol/scores';
import { floorsPassed, scoreOf } from '../../shared/score';
import { entryFor } from '../entries';

/** Shapes, so that the row reads without colour. */
export const FLOOR_SIGNS = { unhurt: '◆', hurt: '◇', last: '✕', unreached: '·' } as const;

const LOOK_NOTES: Readonly<Record<Look, string>> = {
  workshop: 'Its floors were seen in the workshop.',
  otherRun: 'Its floors were seen in another run.',
};

/** A twist that an old recording names may be gone, and goes by its bare name. */
export function twistFor(name: string): { title: string; text: string } {
  const rows: Readonly<Record<string, TwistKind>> = TWISTS;
  const {
    title = name,
    omen,
    relic,
    modifier,
  } = Object.hasOwn(rows, name) ? rows[name] : ({} as Partial<TwistKind>);
  const sentences = [
    omen && `${OMENS[omen].title} holds on every floor. ${OMENS[omen].danger} ${OMENS[omen].prize}`,
    relic && `You begin with the ${RELICS[relic].title}. ${RELICS[relic].text}`,
    modifier && MODIFIERS[modifier].text,
  ];
  return { title, text: sentences.filter(Boolean).join(' ') };
}

/** Such as "Corsair, Red Sky". */
export function termsOf({ hero, twist = '' }: Pick<Scorecard, 'hero' | 'twist'>): string {
  return `${entryFor('unit', hero).title}, ${twistFor(twist).title}`;
}

/** Such as "Died on floor 4, turn 212". */
export function fateOf(run: Scorecard): string {
  if (run.ending?.result === 'won') return `Won on turn ${run.turn}`;
  const fate = run.ending ? 'Died' : isOver(run) ? 'Gave up' : 'Unfinished';
  return `${fate} on floor ${run.depth}, turn ${run.turn}`;
}

/** A daily's result, as lines to pass on. It gives away nothing that the floors hold. */
export function resultText({ seed, looks }: Day, attempt: Scorecard, site: string): string {
  const { total, shards, unhurtFloors } = scoreOf(attempt);
  const passed = floorsPassed(attempt).map(({ isUnhurt }) => FLOOR_SIGNS[isUnhurt ? 'unhurt' : 'hurt']);
  const last = attempt.ending?.result === 'won' ? '' : FLOOR_SIGNS.last;
  return [
    `Hexdelve ${seed}: ${termsOf(attempt)}`,
    `${(passed.join('') + last).padEnd(LAST_DEPTH, FLOOR_SIGNS.unreached)} ${fateOf(attempt)}`,
    `Score ${total}: ${counted(shards.count, 'shard')}, ${counted(unhurtFloors.count, 'floor')} unhurt`,
    ...looks.map((look) => LOOK_NOTES[look]),
    `${site}?${new URLSearchParams({ seed })}`,
  ].join('\n');
}
