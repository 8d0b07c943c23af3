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
import { FeatToEarn, KitButton } from '../parts/feats/feat-card';
import { FinalScore } from '../parts/score/final-score';
import { Button, Buttons, type Presses } from '../parts/widgets/buttons';
import { Definitions } from '../parts/widgets/definitions';
import { Dialog } from '../parts/widgets/dialog';
import { useAnswer } from '../parts/widgets/use-answer';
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

/** Shows how the hero died, so that the player can learn from it. */
function Death(props: EndingProps): JSX.Element {
  const { page, view, ending, log } = props;
  const { title, look } = entryFor('unit', view.hero.kind);
  const review = useAnswer(() => import('./run-review'));
  const firstTurn = [...new Set(log.map(({ turn }) => turn))].at(-LAST_TURNS) ?? 0;
  return (
    <Dialog
      title={ending.result === 'lost' ? 'Puzzle lost' : 'You died'}
      look="death"
      onClose={page.closeDialog}
    >
      <div class="beside epitaph">
        <Portrait look={ending.killer ? entryFor('unit', ending.killer).look : look} />
        <p>
          The {title} fell in {REGIONS[view.floor.region].title}: <strong>{ending.cause}</strong>.
          {!props.run.isMap && ` ${PREMISE.death}`}
        </p>
      </div>
      <RunFigures {...props} />
      <WaysOn {...props} />
      <FeatsOfRun {...props} />
      <section class="review stack" aria-label="Looking back">
        {review && <review.RunReview page={page} run={props.run.id} />}
      </section>
      {log.length > 0 && <h3>The last turns</h3>}
      <TurnByTurn log={log.filter(({ turn }) => turn >= firstTurn)} />
    </Dialog>
  );
}

/** Fills the screen, and offers the next difficulty. */
function Victory(props: EndingProps): JSX.Element {
  const { page, view, ending, run } = props;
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
        <Button class="primary harder" onClick={() => delveAgain(props, floor.difficulty + 1)}>
          <strong>{`Delve again at difficulty ${floor.difficulty + 1}`}</strong>
          <small>{`${MODIFIERS[nextRule].title}. ${MODIFIERS[nextRule].text}`}</small>
        </Button>
      )}
      <WaysOn {...props} />
      <FeatsOfRun {...props} />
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
      <Definitions look="figures" of={Object.entries(figures)} />
      {hero.relics.length > 0 && <RelicRow relics={hero.relics} />}
      <RoomsOfRun page={page} run={run.id} view={view} />
      {standing && <FinalScore standing={standing} />}
    </>
  );
}

/** Starts a run on a new seed, with the same hero and kit. */
function delveAgain({ page, view, run }: EndingProps, difficulty = view.floor.difficulty): void {
  page.go({ mode: 'play', seed: inventSeed(), hero: view.hero.kind, kit: run.kit, difficulty });
}

function WaysOn(props: EndingProps): JSX.Element {
  const { page, ending, run, onRestart } = props;
  const presses: Presses = run.isMap
    ? { 'Back to the workshop': page.switchMode, 'Same map': onRestart }
    : {
        'New seed': () => delveAgain(props),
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

/** The kits that the run earned, and the feat that it came nearest to. */
function FeatsOfRun({ page, standing }: EndingProps): JSX.Element | null {
  if (!standing) return null;
  return (
    <section class="feats" aria-label="Feats">
      {standing.earned.map((name) => (
        <KitButton key={name} page={page} name={name} seed={inventSeed()} />
      ))}
      {standing.nearest && <FeatToEarn {...standing.nearest} />}
    </section>
  );
}
