import type { JSX } from 'preact';
import { REGIONS } from '../../../shared/content/regions';
import { conditionsOf } from '../../../shared/content/wording';
import { counted } from '../../../shared/counted';
import { entryFor, omenFor } from '../../parts/content/entries';
import { RelicRow } from '../../parts/emblems/emblem';
import { Icon } from '../../parts/widgets/icon';
import type { RunProps } from '../run-screen';
import { GuardianBar } from './guardian-bar';
import { Health } from './health';
import { ParBar } from './par-bar';

/** Hearts, shards, relics, and how the fight stands. Between fights it names the floor. */
export function HeroStatus({ screen, view }: RunProps): JSX.Element {
  const { hero, floor, status } = view;
  const { preview } = screen.state;
  const conditions = conditionsOf({ statuses: hero.statuses });
  const isPuzzle = status.turnsLeft !== undefined;
  return (
    <section class="stack hero-status shaded" aria-label="Hero">
      <Health unit={hero} screen={screen} view={view} />
      <p class="beside purse">
        <Icon name="shard" />
        <span aria-hidden="true">{hero.shards}</span>
        <span class="spoken">{counted(hero.shards, 'shard')}</span>
        {preview && preview.pay > 0 && <b class="accent">{` +${preview.pay}`}</b>}
      </p>
      <ParBar view={view} />
      <h1 class={status.threatened || isPuzzle ? 'spoken' : undefined}>
        <span class="spoken">{entryFor('unit', hero.kind).title}, </span>
        {isPuzzle ? 'Puzzle' : `Floor ${floor.depth}`}{' '}
        <small class="muted">
          {REGIONS[floor.region].title}
          {floor.omen && `. Omen: ${omenFor(floor.omen).title}`}
        </small>
      </h1>
      <p class="spoken">{`${counted(hero.points, 'movement point')} left.`}</p>
      {conditions.length > 0 && <p class="conditions accent">{conditions.join('. ')}</p>}
      {hero.relics.length > 0 && <RelicRow relics={hero.relics} />}
      <GuardianBar screen={screen} view={view} />
    </section>
  );
}
