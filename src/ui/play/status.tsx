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
import { Portrait } from '../portrait';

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
/** A guardian's health would not fit the list as pips. */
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

/** `losing` is the health that the previewed command would cost. */
export function HeroStatus({ view, losing }: { view: View; losing?: number }): JSX.Element {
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

/** Where a monster is, for those who cannot see the map. */
function whereabouts({ cells, hero }: View, { cell }: MonsterView): string {
  const rise = elevationAt(cells, cell) - elevationAt(cells, hero.cell);
  const height = rise === 0 ? 'level with you' : `${Math.abs(rise)} ${rise > 0 ? 'above' : 'below'} you`;
  return `${distance(cells, hero.cell, cell)} ${DIRECTION_NAMES[directionToward(cells, hero.cell, cell)]}, ${height}`;
}

export function MonsterList({
  view,
  onExamine,
}: {
  view: View;
  onExamine?: (cell: number) => void;
}): JSX.Element {
  const away = ({ cell }: MonsterView): number => distance(view.cells, view.hero.cell, cell);
  const living = foesOf(view).sort((one, other) => away(one) - away(other));
  return (
    <ul class="plain-list monster-list" aria-label="Monsters in view">
      {living.slice(0, MAX_LISTED_MONSTERS).map((monster) => {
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
              <span class="spoken">{`${monster.keeper ? 'keeper, ' : ''}${whereabouts(view, monster)}`}</span>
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
