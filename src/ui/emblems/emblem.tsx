import type { JSX } from 'preact';
import type { Family } from '../../shared/content/relics';
import { entryFor } from '../entries';
import { circle, type Drawing, sparkle } from './drawing';
import { ITEM_DRAWINGS } from './item-drawings';
import { RELIC_DRAWINGS } from './relic-drawings';
import './emblem.css';

/** A relic's family is told by the shape of its plate, on a 36-unit square, as well as by its colour. */
export const PLATES: Readonly<Record<Family, { readonly path: string; readonly colour: string }>> = {
  pushing: { colour: '#ffb066', path: 'M3 3h30v30H3z' },
  missiles: { colour: '#8cd0ff', path: circle(18, 18, 16.5) },
  leaping: { colour: '#9be8a8', path: 'M18 1l15 10v23H3V11z' },
  discord: { colour: '#e0a6ff', path: 'M2 2h32v16c0 9-8 14-16 17C10 32 2 27 2 18z' },
};

/** For a name that an old recording has and the tables no longer do. */
const UNKNOWN: Drawing = { solid: sparkle(12, 12, 10) };

/** The picture of a relic or a consumable. */
export function Emblem({ table, name }: { table: 'relic' | 'item'; name: string }): JSX.Element {
  const { family } = entryFor(table, name);
  const plate = family && PLATES[family];
  const drawings = table === 'relic' ? RELIC_DRAWINGS : ITEM_DRAWINGS;
  const { solid, lines, cuts } = Object.hasOwn(drawings, name) ? drawings[name] : UNKNOWN;
  const colour = plate ? plate.colour : ITEM_DRAWINGS[name]?.colour;
  return (
    <svg
      class="emblem"
      viewBox={plate ? '0 0 36 36' : '0 0 24 24'}
      style={{ color: colour }}
      aria-hidden="true"
    >
      {plate && <path class="plate" d={plate.path} />}
      <g transform={plate && 'translate(7.2 7.2) scale(0.9)'}>
        <path class="solid" d={solid} />
        <path class="lines" d={lines} />
        <path class="cuts" d={cuts} />
      </g>
    </svg>
  );
}

/** Relics as their emblems alone, each with a tooltip. */
export function RelicRow({ relics }: { relics: readonly string[] }): JSX.Element {
  return (
    <ul class="plain-list relics" aria-label="Relics">
      {relics.map((relic) => {
        const { title, text } = entryFor('relic', relic);
        return (
          <li key={relic} data-tip={`${title}. ${text}`}>
            <Emblem table="relic" name={relic} />
            <span class="spoken">{title}</span>
          </li>
        );
      })}
    </ul>
  );
}
