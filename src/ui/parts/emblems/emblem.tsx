import type { JSX } from 'preact';
import { fullText } from '../../../shared/content/wording';
import { entryFor } from '../content/entries';
import { rowIn } from '../content/rows';
import { type Drawing, PLATES, sparkle } from './drawing';
import { ITEM_DRAWINGS } from './item-drawings';
import { RELIC_DRAWINGS } from './relic-drawings';
import './emblem.css';

/** For content that an old recording names, and that has since been removed. */
const UNKNOWN: Drawing = { solid: sparkle(12, 12, 10) };

/** The picture of a relic or a consumable. */
export function Emblem({ table, name }: { table: 'relic' | 'item'; name: string }): JSX.Element {
  const { family, rarity = '' } = entryFor(table, name);
  const plate = family && PLATES[family];
  const item = table === 'item' ? rowIn(ITEM_DRAWINGS, name) : undefined;
  const { solid, lines, cuts } = (table === 'relic' ? rowIn(RELIC_DRAWINGS, name) : item) ?? UNKNOWN;
  const colour = (plate ?? item)?.colour;
  return (
    <svg
      class={`emblem ${rarity}`}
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
    <ul class="row plain-list relics" aria-label="Relics">
      {relics.map((relic) => {
        const entry = entryFor('relic', relic);
        return (
          <li key={relic} data-tip={`${entry.title}. ${fullText(entry)}`}>
            <Emblem table="relic" name={relic} />
            <span class="spoken">{entry.title}</span>
          </li>
        );
      })}
    </ul>
  );
}
