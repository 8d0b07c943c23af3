import type { JSX } from 'preact';
import { REGIONS } from '../../shared/content/regions';
import { elevationAt } from '../../shared/grid/cells';
import { DIRECTION_NAMES, directionToward, distance } from '../../shared/grid/hex';
import { FLAT_COST, ROAD_COST, SLOPE_COST } from '../../shared/grid/steps';
import {
  foesOf,
  type MonsterView,
  type StateName,
  type UnitView,
  type View,
} from '../../shared/protocol/view';
import { entryFor } from '../entries';
import { Icon } from '../icon';
import type { Page } from '../mode';
import { Portrait } from '../portrait';
import { Purse } from './purse';
import { RulesInForce } from './rules-in-force';

const STATE_TITLES: Readonly<Record<StateName, string>> = {
  asleep: 'asleep',
  patrol: 'on patrol',
  alert: 'alert',
  hunt: 'hunting',
  windUp: 'winding up',
  stunned: 'stunned',
  search: 'searching',
  flee: 'fleeing',
  dying: 'dying',
};

/** The countdown turns red this many turns before it runs out. */
const LATE_TURNS = 25;
/** Health above this is written as a number, because its pips would not fit. */
const MOST_PIPS = 7;
const MAX_LISTED_MONSTERS = 12;

function Health({ unit, losing = 0 }: { unit: UnitView; losing?: number }): JSX.Element {
  const stateOf = (pip: number): string =>
    pip >= unit.health ? 'lost' : pip >= unit.health - losing ? 'losing' : '';
  return (
    <span class="pips" role="img" aria-label={`Health ${unit.health} of ${unit.maxHealth}`}>
      {Array.from({ length: unit.maxHealth }, (_, pip) => (
        <i key={pip} class={stateOf(pip)} />
      ))}
    </span>
  );
}

interface HeroStatusProps {
  readonly page: Page;
  readonly view: View;
  /** The health that the previewed command would cost, and the shards that it would pay. */
  readonly losing?: number;
  readonly gaining?: number;
}

export function HeroStatus({ page, view, losing, gaining }: HeroStatusProps): JSX.Element {
  const { hero, floor, status } = view;
  const { title, look } = entryFor('unit', hero.kind);
  return (
    <section class="panel hero-status" aria-label="Hero">
      <Portrait look={look} />
      <h1>
        <span class="roomy">{title} · </span>Floor {floor.depth}
        <small class="roomy">{REGIONS[floor.region].title}</small>
      </h1>
      <p class="gauge health">
        <Health unit={hero} losing={losing} />
        <b aria-hidden="true">{hero.health}</b>
      </p>
      <p
        class="gauge points"
        data-tip={`Movement points left this turn: ${FLAT_COST} a step, ${SLOPE_COST} on a slope, ${ROAD_COST} on a road.`}
      >
        <meter min={0} max={hero.speed} value={hero.points} aria-label="Movement points" />
        <b aria-hidden="true">{hero.points}</b>
      </p>
      <p class="errand stakes">
        <Purse shards={hero.shards} gaining={gaining} />
        <RulesInForce page={page} floor={floor} />
      </p>
      <p class="errand">
        <span class={status.stairsOpen ? 'good' : undefined}>
          {status.stairsOpen ? 'Stairs open' : 'Kill the keeper'}
        </span>
        <span class={status.countdown <= LATE_TURNS ? 'bad' : 'muted'}>
          {status.countdown > 0 ? `Hunters in ${status.countdown}` : 'Hunters are coming'}
        </span>
      </p>
      {hero.conditions.length > 0 && <p class="accent">{hero.conditions.join('. ')}</p>}
      {hero.relics.length > 0 && (
        <ul class="plain-list relics" aria-label="Relics">
          {hero.relics.map((relic) => (
            <li key={relic} data-tip={entryFor('relic', relic).text}>
              {entryFor('relic', relic).title}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

/** Where a monster is, and whether it is the keeper, for screen readers. */
function whereabouts({ cells, hero }: View, { cell, keeper }: MonsterView): string {
  const rise = elevationAt(cells, cell) - elevationAt(cells, hero.cell);
  const height = rise === 0 ? 'level with you' : `${Math.abs(rise)} ${rise > 0 ? 'above' : 'below'} you`;
  return `${keeper ? 'keeper, ' : ''}${distance(cells, hero.cell, cell)} ${DIRECTION_NAMES[directionToward(cells, hero.cell, cell)]}, ${height}`;
}

function nearest({ cells, hero }: View, monsters: readonly MonsterView[]): MonsterView[] {
  const away = ({ cell }: MonsterView): number => distance(cells, hero.cell, cell);
  return monsters.toSorted((one, other) => away(one) - away(other)).slice(0, MAX_LISTED_MONSTERS);
}

/** The ghosts, for screen readers. Others see them on the board and the minimap. */
export function GhostList({ view }: { view: View }): JSX.Element {
  return (
    <ul class="spoken" aria-label="Monsters out of sight">
      {nearest(view, view.ghosts).map((ghost) => (
        <li key={ghost.id}>
          {`${entryFor('unit', ghost.kind).title}, last seen ${STATE_TITLES[ghost.state]}, ${whereabouts(view, ghost)}`}
        </li>
      ))}
    </ul>
  );
}

export function MonsterList({
  view,
  onExamine,
}: {
  view: View;
  onExamine?: (cell: number) => void;
}): JSX.Element {
  return (
    <ul class="plain-list monster-list" aria-label="Monsters in view">
      {nearest(view, foesOf(view)).map((monster) => {
        const { title, look } = entryFor('unit', monster.kind);
        const order = view.marks.findIndex(({ maker }) => maker === monster.id);
        const examine = (): void => onExamine?.(monster.cell);
        return (
          <li key={monster.id}>
            <button type="button" class="panel" onClick={examine} onMouseEnter={examine}>
              <Portrait look={look} />
              <strong>
                {title}
                {monster.keeper && <Icon name="key" />}
              </strong>
              {monster.maxHealth > MOST_PIPS ? (
                <span class="bad">{`${monster.health}/${monster.maxHealth}`}</span>
              ) : (
                <Health unit={monster} />
              )}
              <small class={order >= 0 ? 'bad' : 'muted'}>
                {order >= 0 ? `hits for ${view.marks[order].damage}` : STATE_TITLES[monster.state]}
                {monster.conditions?.map((condition) => `, ${condition.toLowerCase()}`)}
                {order >= 0 && view.marks.length > 1 && `, lands ${ordinal(order + 1)}`}
              </small>
              <span class="spoken">{whereabouts(view, monster)}</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function ordinal(place: number): string {
  return ['1st', '2nd', '3rd'][place - 1] ?? `${place}th`;
}
