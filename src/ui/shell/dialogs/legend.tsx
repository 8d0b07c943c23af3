import type { ComponentChildren, JSX } from 'preact';
import type { Sign } from '../../../render/board';
import { INKS } from '../../../render/inks';
import { ICONS, type IconName } from '../../../render/overlay/sprites';
import { PIP_COLOURS, SIGNS, STATE_COLOURS } from '../../../render/signs/signs';
import './legend.css';

function Shape({ name, colour }: { name: IconName; colour: string }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" preserveAspectRatio="none" aria-hidden="true">
      <path d={ICONS[name]} fill={colour} />
    </svg>
  );
}

function sign(kind: Sign['kind'], text?: string): JSX.Element {
  const { plate, icon, isBordered } = SIGNS[kind];
  return (
    <span class="legend-sign" data-kind={kind}>
      {plate && (
        <span class={isBordered ? 'plate bordered' : 'plate'}>
          <Shape name={plate[0]} colour={plate[1]} />
        </span>
      )}
      {icon && <Shape name={icon[0]} colour={icon[1]} />}
      {text}
    </span>
  );
}

const swatch = (kind: string): JSX.Element => <span class={`legend-swatch ${kind}`} />;

const HEALTH = (
  <span class="legend-health">
    {(['kept', 'kept', 'pending', 'lost'] as const).map((state, pip) => (
      <i key={pip} class={state} style={`background:${PIP_COLOURS[state]}`} />
    ))}
  </span>
);

const STATES = (['asleep', 'alert', 'hunt'] as const).map((state) => (
  <Shape key={state} name={state} colour={STATE_COLOURS[state]} />
));

const CHAPTERS: Readonly<Record<string, readonly (readonly [ComponentChildren, string])[]>> = {
  'At a foe’s feet': [
    [
      sign('threat', '1'),
      'Its mark is on your cell. The number says when it lands. A yellow arrow leads from it to you.',
    ],
    [
      sign('order', '2'),
      'Its mark is elsewhere, where its pale arrow leads. The ground’s own marks land last.',
    ],
    [HEALTH, 'Its health. Short red pips are about to be lost.'],
    [[sign('above', '2'), sign('below', '1')], 'The levels that it stands above or below you.'],
    [STATES, 'Asleep, alert, hunting. The list of foes names these states and the others.'],
    [
      sign('condition', 'FURY'),
      'Its next attack is a lunge. LURED2 ignores you for two more turns, and $4 pays four more shards when it dies.',
    ],
  ],
  'On cells': [
    [
      sign('damage', '3'),
      'All the damage that is marked on that striped cell. At 0, the blow itself is harmless.',
    ],
    [
      sign('damage', '8'),
      'Large, inside your blue ring: what lands on you if you stay. It can differ from the sum of the foes’ blows, since one may push you or kill another foe first.',
    ],
    [
      swatch('rim'),
      'A white rim is the top of a cliff. A slope has steps and no rim. Higher ground is lighter.',
    ],
    [
      swatch('dim'),
      'A room with its torches out is waiting behind a shut door. Nothing in it moves until you enter.',
    ],
    [swatch('teeth'), 'Gold teeth edge a pit: a violet chasm, deep water or lava.'],
  ],
  'The six beads on your ring: what lies across each edge': [
    [sign('flat'), 'Flat: the same height.'],
    [sign('slope'), 'A slope: one level up or down.'],
    [sign('rise'), 'A cliff up.'],
    [sign('drop'), 'A cliff down.'],
    [sign('pit'), 'A pit.'],
    [sign('barrier'), 'Blocked by a wall, a parapet or something solid.'],
  ],
  'While you aim': [
    [sign('death'), 'Whoever it is drawn on would die.'],
    [
      <Shape key="arrow" name="pointer" colour={INKS.outcome.colour} />,
      'An arrow leads to a see-through figure, where someone would end up.',
    ],
    [sign('outcome', '-2'), 'What else would happen there: harm to you, a stun, or a change to the ground.'],
    [sign('pay', '+3'), 'The shards that it would pay.'],
    [
      sign('next', '2'),
      'The forecast, in violet: where foes would go next, and what they would mark. CORNERED means that no move or action would then keep you unhurt.',
    ],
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
            {rows.map(([picture, meaning]) => (
              <li key={meaning}>
                <span class="sample" aria-hidden="true">
                  {picture}
                </span>
                {meaning}
              </li>
            ))}
          </ul>
        </div>
      ))}
      <p>
        {`The text view writes ${SIGNS.threat.prefix}1 and ${SIGNS.order.prefix}2 for when marks land, ${SIGNS.death.prefix} for a death, ${SIGNS.pay.prefix} for pay and ${SIGNS.next.prefix} for the forecast.`}
      </p>
    </section>
  );
}
