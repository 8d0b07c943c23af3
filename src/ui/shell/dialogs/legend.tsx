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
    [[arrow('mark'), cell('mark')], 'A foe will hit this cell. The arrows lead from that foe.'],
    [cell('hazard', '3 2.6'), 'The ground itself will hit this cell, after the foes have.'],
    [[arrow('harmless'), cell('harmless')], 'A pale mark deals you no damage.'],
    [pips('pending', 'pending'), 'All the damage on a cell, if it is more than 1.', SIGNS.damage.spelling],
    [cell('reach'), 'An ivory border shows how far you can walk this turn. Higher ground is paler.'],
  ],
  'On a figure': [
    sign('heart', 'What a wait would cost you.', '-3'),
    [pips('kept', 'kept', 'pending', 'lost'), 'A foe’s health. It is about to lose the red diamonds.'],
    ['···', 'An arc of dots is the front of a foe that watches or shields that side.'],
    sign('asleep', 'Asleep.'),
    sign('patrol', 'On patrol.'),
    sign('alert', 'Alert, or about to be woken.'),
    sign('search', 'Searching.'),
    sign('flee', 'Running to raise the alarm.'),
    sign('stunned', 'Stunned.'),
    sign('furious', 'Furious: its next attack is a lunge.'),
    sign('lured', 'Lured: it ignores you.'),
    sign('snared', 'Snared.'),
  ],
  'While you point': [
    sign('order', 'This foe’s place in the order in which marks land.', '1'),
    sign('above', 'The levels that it stands above you, or that the ground would rise.', '2'),
    sign('below', 'The same, downward.', '1'),
    [arrow('outcome'), 'A gold arrow leads to a see-through figure, where someone would end up.'],
    sign('death', 'Whoever is under it would die.'),
    sign('pay', 'The shards that you would be paid, or that a foe carries.', '+3'),
    [arrow('next'), 'The forecast, in violet: where foes would go next, and what they would mark.'],
    sign('cornered', 'You would be cornered: next turn, no move or action would keep you unhurt.'),
  ],
};

/** What the board's signs mean. */
export function Legend(): JSX.Element {
  return (
    <section class="legend" aria-label="Signs on the board">
      {Object.entries(CHAPTERS).map(([title, rows]) => (
        <div key={title}>
          <h3>{title}</h3>
          <ul class="plain-list">
            {rows.map(([picture, meaning, spelling]) => (
              <li key={meaning}>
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
