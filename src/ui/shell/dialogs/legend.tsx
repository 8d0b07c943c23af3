import type { ComponentChildren, JSX } from 'preact';
import type { Ink, Sign } from '../../../render/board';
import { INKS } from '../../../render/inks';
import { ICONS, type IconName } from '../../../render/overlay/sprites';
import { PIPS, SIGNS } from '../../../render/signs/signs';
import './legend.css';

const RING = 'M12 1l10 5.5v11L12 23 2 17.5v-11z';

function icon({ icon: name, colour }: { icon: IconName; colour: string }, size = ''): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" class={size} aria-hidden="true">
      <path d={ICONS[name]} fill={colour} />
    </svg>
  );
}

function cell(ink: Ink, dashes?: string): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" class="cell" aria-hidden="true">
      <path d={RING} stroke={INKS[ink].colour} stroke-dasharray={dashes} />
    </svg>
  );
}

const arrow = (ink: Ink): JSX.Element => icon({ icon: 'arrow', colour: INKS[ink].colour }, 'arrow');
const pips = (...names: (keyof typeof PIPS)[]): JSX.Element[] => names.map((name) => icon(PIPS[name], 'pip'));

type Row = readonly [picture: ComponentChildren, meaning: string, spelling?: string];

function sign(kind: Sign['kind'], meaning: string, text = ''): Row {
  const { colour, spelling } = SIGNS[kind];
  return [[icon({ icon: kind, colour }), text], meaning, spelling];
}

const CHAPTERS: Readonly<Record<string, readonly Row[]>> = {
  'On cells': [
    [
      [arrow('mark'), cell('mark')],
      'An enemy will attack this cell. An arrow or a thin line comes from that enemy.',
    ],
    [cell('hazard', '3 2.6'), 'The ground itself will hit this cell, after the enemies attack.'],
    [[arrow('harmless'), cell('harmless')], 'A pale mark would not hurt you.'],
    [
      [1, 2].map(() => icon({ icon: 'damage', colour: SIGNS.damage.colour }, 'pip')),
      'The total damage to this cell, if it is more than 1.',
      SIGNS.damage.spelling,
    ],
    [cell('reach'), 'An ivory border shows how far you can walk this turn. Higher ground is paler.'],
  ],
  'On a figure': [
    sign('heart', 'The damage that you would take if you waited.', '-3'),
    [pips('kept', 'kept', 'pending', 'lost'), 'An enemy’s health. It is about to lose the red squares.'],
    ['···', 'An arc of dots shows the side that an enemy is watching or shielding.'],
    sign('asleep', 'Asleep.'),
    sign('patrol', 'On patrol.'),
    sign('alert', 'Alert, or about to be woken.'),
    sign('search', 'Searching.'),
    sign('flee', 'Running to raise the alarm.'),
    sign('stunned', 'Stunned.'),
    sign('furious', 'Furious: its next attack is a lunge.'),
    sign('lured', 'Lured: it ignores you.'),
    sign('snared', 'Snared: you have half your movement points.'),
  ],
  'While you point': [
    sign('order', 'The order in which the enemies attack.', '1'),
    sign('above', 'How many levels above you it stands, or how many the ground would rise.', '2'),
    sign('below', 'How many levels below you it stands, or how many the ground would sink.', '1'),
    [arrow('outcome'), 'A gold arrow leads to a see-through figure, where someone would end up.'],
    sign('death', 'Whoever is under it would die.'),
    sign('pay', 'The shards that you would earn, or that an enemy carries.', '+3'),
    [arrow('next'), 'The forecast, in violet: where enemies would go next, and what they would mark.'],
    sign(
      'cornered',
      'You would be cornered: next turn, you would take damage wherever you moved and whichever action you took.',
    ),
  ],
};

/** What the board's signs mean. */
export function Legend(): JSX.Element {
  return (
    <section class="columns legend" aria-label="Signs on the board">
      {Object.entries(CHAPTERS).map(([title, rows]) => (
        <div key={title}>
          <h3>{title}</h3>
          <ul class="plain-list">
            {rows.map(([picture, meaning, spelling]) => (
              <li key={meaning} class="card">
                <span class="sample" aria-hidden="true">
                  {picture}
                </span>
                {meaning}
                {spelling && <code>{spelling}</code>}
              </li>
            ))}
          </ul>
        </div>
      ))}
      <p>The text view writes each sign as the character at the end of its line.</p>
    </section>
  );
}
