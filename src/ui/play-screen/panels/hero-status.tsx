import type { JSX } from 'preact';
import { REGIONS } from '../../../shared/content/regions';
import { conditionsOf } from '../../../shared/content/wording';
import { counted } from '../../../shared/counted';
import { FLAT_COST, ROAD_COST, SLOPE_COST } from '../../../shared/grid/steps';
import type { Preview } from '../../../shared/protocol/queries';
import type { View } from '../../../shared/protocol/view';
import type { Page } from '../../page/mode';
import { entryFor } from '../../parts/content/entries';
import { Portrait } from '../../parts/content/portrait';
import { RelicRow } from '../../parts/emblems/emblem';
import { Card } from '../../parts/score/card';
import { Icon } from '../../parts/widgets/icon';
import { objectiveOf } from '../objective';
import { Health } from './health';
import { Purse } from './purse';
import { RuleButtons } from './rules-in-force';

const POINTS_TIP = `Movement points left this turn: ${FLAT_COST} a step, ${SLOPE_COST} on a slope, ${ROAD_COST} on a road.`;

interface HeroStatusProps {
  readonly page: Page;
  readonly view: View;
  readonly preview?: Preview;
  readonly onPack?: () => void;
}

export function HeroStatus({ page, view, preview, onPack }: HeroStatusProps): JSX.Element {
  const { hero, floor, status } = view;
  const { title, look } = entryFor('unit', hero.kind);
  const conditions = conditionsOf({ statuses: hero.statuses });
  return (
    <section class="panel hero-status" aria-label="Hero">
      <span class="medallion">
        <Portrait look={look} />
      </span>
      <h1>
        <span class="spoken">{title}, </span>
        {status.turnsLeft === undefined ? `Floor ${floor.depth}` : 'Puzzle'}
        <small class="wordy">{REGIONS[floor.region].title}</small>
      </h1>
      <p class="gauge health">
        <span aria-hidden="true">Health</span>
        <Health unit={hero} view={view} preview={preview} />
        <b aria-hidden="true">{hero.health}</b>
      </p>
      <p class="gauge points" data-tip={POINTS_TIP}>
        <span aria-hidden="true">Move</span>
        <meter min={0} max={hero.speed} value={hero.points} aria-label="Movement points" />
        <b aria-hidden="true">{hero.points}</b>
      </p>
      <Purse shards={hero.shards} gaining={preview?.pay} />
      <Objective view={view} />
      {conditions.length > 0 && <p class="conditions">{conditions.join('. ')}</p>}
      {hero.relics.length > 0 && <RelicRow relics={hero.relics} />}
      {view.card.length > 0 && <Card rooms={view.card} />}
      <RuleButtons page={page} floor={floor} />
      {onPack && (
        <button type="button" class="open-pack" onClick={onPack}>
          <Icon name="pack" />
          <span class="wordy">Pack</span>
        </button>
      )}
    </section>
  );
}

function Objective({ view }: { view: View }): JSX.Element {
  const { turnsLeft } = view.status;
  const { icon, text } = objectiveOf(view);

  return (
    <>
      {turnsLeft !== undefined && <p class="turns accent">{`${counted(turnsLeft, 'turn')} left`}</p>}
      <p class="objective wordy">
        <Icon name={icon} />
        {text}
      </p>
    </>
  );
}
