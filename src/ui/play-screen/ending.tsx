import type { JSX } from 'preact';
import { DIFFICULTY_STEPS, MODIFIERS } from '../../shared/content/modifiers';
import { PREMISE } from '../../shared/content/premise';
import { REGIONS } from '../../shared/content/regions';
import type { RunSummary } from '../../shared/protocol/library';
import type { Standing } from '../../shared/protocol/scores';
import type { Ending, View } from '../../shared/protocol/view';
import { latestTurn } from '../../shared/score';
import { inventSeed } from '../../shared/seed';
import type { Page } from '../page/mode';
import { entryFor } from '../parts/content/entries';
import { Portrait } from '../parts/content/portrait';
import { RelicRow } from '../parts/emblems/emblem';
import { FeatsOfRun } from '../parts/feats/feats-of-run';
import { FinalScore } from '../parts/score/final-score';
import { Buttons, type Presses } from '../parts/widgets/buttons';
import { Dialog } from '../parts/widgets/dialog';
import { LazyReview } from './lazy-review';
import { TurnByTurn } from './panels/log';
import { RoomsOfRun } from './room-actions';
import type { LogLine } from './run-display';
import { Summit } from './summit';
import './ending.css';

interface EndingProps {
  readonly page: Page;
  readonly view: View;
  readonly ending: Ending;
  readonly log: readonly LogLine[];
  readonly run: RunSummary;
  /** A run on a workshop map has none. */
  readonly standing?: Standing;
  readonly onRestart: () => void;
}

const LAST_TURNS = 5;

export function EndingDialog(props: EndingProps): JSX.Element {
  return props.ending.result === 'won' ? <Victory {...props} /> : <Death {...props} />;
}

/** How it came about, so that the player can see what to do otherwise. */
function Death(props: EndingProps): JSX.Element {
  const { page, view, ending, log, standing } = props;
  const { title, look } = entryFor('unit', view.hero.kind);
  const firstTurn = [...new Set(log.map(({ turn }) => turn))].at(-LAST_TURNS) ?? 0;
  return (
    <Dialog
      title={ending.result === 'lost' ? 'Puzzle lost' : 'You died'}
      look="death"
      onClose={page.closeDialog}
    >
      <div class="epitaph">
        <Portrait look={ending.killer ? entryFor('unit', ending.killer).look : look} />
        <p>
          The {title} fell in {REGIONS[view.floor.region].title}: <strong>{ending.cause}</strong>.
          {!props.run.isMap && ` ${PREMISE.death}`}
        </p>
      </div>
      <RunFigures {...props} />
      <WaysOn {...props} />
      {standing && <FeatsOfRun page={page} standing={standing} />}
      <LazyReview page={page} run={props.run.id} />
      {log.length > 0 && <h3>The last turns</h3>}
      <TurnByTurn log={log.filter(({ turn }) => turn >= firstTurn)} />
    </Dialog>
  );
}

/** The whole screen, in daylight, and the next difficulty to try. */
function Victory(props: EndingProps): JSX.Element {
  const { page, view, ending, run, standing } = props;
  const { hero, floor } = view;
  const { title, look } = entryFor('unit', hero.kind);
  const nextRule = run.isMap ? undefined : DIFFICULTY_STEPS.at(floor.difficulty);
  return (
    <Dialog title="Victory" look="victory" onClose={page.closeDialog}>
      <Summit look={look} />
      <p class="epilogue">
        The {title} {ending.cause}.{!run.isMap && ` ${PREMISE.victory}`}
      </p>
      <RunFigures {...props} />
      {nextRule && (
        <button
          type="button"
          class="primary harder"
          onClick={() =>
            page.go({
              mode: 'play',
              seed: inventSeed(),
              hero: hero.kind,
              kit: run.kit,
              difficulty: floor.difficulty + 1,
            })
          }
        >
          <strong>{`Delve again at difficulty ${floor.difficulty + 1}`}</strong>
          <small>{`${MODIFIERS[nextRule].title}. ${MODIFIERS[nextRule].text}`}</small>
        </button>
      )}
      <WaysOn {...props} />
      {standing && <FeatsOfRun page={page} standing={standing} />}
    </Dialog>
  );
}

function RunFigures({ page, run, standing, view }: EndingProps): JSX.Element {
  const { hero, floor, status } = view;
  const figures = {
    Seed: page.seed.value,
    Floor: floor.depth,
    Turns: latestTurn(status),
    Kills: status.kills,
    Difficulty: floor.difficulty,
  };
  return (
    <>
      <dl class="figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {hero.relics.length > 0 && <RelicRow relics={hero.relics} />}
      <RoomsOfRun page={page} run={run.id} view={view} />
      {standing && <FinalScore standing={standing} />}
    </>
  );
}

function WaysOn({ page, view: { hero, floor }, ending, run, onRestart }: EndingProps): JSX.Element {
  const newSeed = (): unknown =>
    page.go({
      mode: 'play',
      seed: inventSeed(),
      hero: hero.kind,
      kit: run.kit,
      difficulty: floor.difficulty,
    });
  const presses: Presses = run.isMap
    ? { 'Back to the workshop': page.switchMode, 'Same map': onRestart }
    : {
        'New seed': newSeed,
        'Same seed': onRestart,
        'Another hero': () => page.go({ mode: 'start', seed: inventSeed() }),
      };
  return (
    <div class="row">
      <Buttons
        of={presses}
        primary={run.isMap ? 'Back to the workshop' : ending.result === 'died' && 'New seed'}
      />
    </div>
  );
}
