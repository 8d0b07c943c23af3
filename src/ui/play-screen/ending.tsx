import type { JSX } from 'preact';
import { DIFFICULTY_STEPS, MODIFIERS } from '../../shared/content/modifiers';
import { PREMISE } from '../../shared/content/premise';
import { REGIONS } from '../../shared/content/regions';
import type { RunSummary } from '../../shared/protocol/library';
import { type RunRequest, restartOf } from '../../shared/protocol/play';
import type { Standing } from '../../shared/protocol/scores';
import { latestTurn } from '../../shared/score';
import { inventSeed } from '../../shared/seed';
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
import type { RunScreen } from './run-screen';
import { Summit } from './summit';
import './ending.css';

interface EndingProps {
  readonly screen: RunScreen;
  readonly run: RunSummary;
  /** A run on a workshop map has none. */
  readonly standing?: Standing;
  /** That map, in case storage has refused it. */
  readonly level?: RunRequest['level'];
}

const TITLES = { won: 'Victory', died: 'You died', lost: 'Puzzle lost' };
const LAST_TURNS = 5;

/** A death shows how it came about, so that the player can learn from it. A victory fills the screen. */
export function EndingDialog({ screen, run, standing, level }: EndingProps): JSX.Element | null {
  const { page, view } = screen;
  if (!view?.status.ending) return null;
  const { hero, floor, status } = view;
  const { result, cause, killer } = view.status.ending;
  const { title, look } = entryFor('unit', hero.kind);
  const isWon = result === 'won';
  const nextRule = isWon && !run.isMap && DIFFICULTY_STEPS.at(floor.difficulty);
  const figures = {
    Seed: page.seed.value,
    Floor: floor.depth,
    Turns: latestTurn(status),
    Kills: status.kills,
    Difficulty: floor.difficulty,
  };
  const delveAgain = (difficulty: number): unknown =>
    page.go({ mode: 'play', seed: inventSeed(), hero: hero.kind, kit: run.kit, difficulty });
  const restart = (): unknown => page.go({ mode: 'play', ...restartOf(run), level });
  const waysOn: Presses = run.isMap
    ? { 'Back to the workshop': page.switchMode, 'Same map': restart }
    : {
        'New seed': () => delveAgain(floor.difficulty),
        'Same seed': restart,
        'Another hero': () => page.go({ mode: 'start', seed: inventSeed() }),
      };

  return (
    <Dialog title={TITLES[result]} look={isWon ? 'victory' : 'death'} onClose={page.closeDialog}>
      {isWon ? (
        <>
          <Summit look={look} />
          <p class="epilogue">
            The {title} {cause}.{!run.isMap && ` ${PREMISE.victory}`}
          </p>
        </>
      ) : (
        <div class="card epitaph">
          <Portrait look={entryFor('unit', killer ?? hero.kind).look} />
          <p>
            The {title} fell in {REGIONS[floor.region].title}: <strong>{cause}</strong>.
            {!run.isMap && ` ${PREMISE.death}`}
          </p>
        </div>
      )}
      <Definitions look="beside figures" of={Object.entries(figures)} />
      {hero.relics.length > 0 && <RelicRow relics={hero.relics} />}
      <RoomsOfRun page={page} run={run.id} view={view} />
      {standing && <FinalScore standing={standing} />}
      {nextRule && (
        <Button class="primary harder" onClick={() => delveAgain(floor.difficulty + 1)}>
          <strong>{`Delve again at difficulty ${floor.difficulty + 1}`}</strong>
          <small>{`${MODIFIERS[nextRule].title}. ${MODIFIERS[nextRule].text}`}</small>
        </Button>
      )}
      <div class="row">
        <Buttons of={waysOn} primary={run.isMap ? 'Back to the workshop' : result === 'died' && 'New seed'} />
      </div>
      {standing && (
        <section class="columns feats" aria-label="Feats">
          {standing.earned.map((name) => (
            <KitButton key={name} page={page} name={name} seed={inventSeed()} />
          ))}
          {standing.nearest && <FeatToEarn {...standing.nearest} />}
        </section>
      )}
      {!isWon && <LookingBack screen={screen} run={run} />}
    </Dialog>
  );
}

function LookingBack({ screen: { page, display }, run }: EndingProps): JSX.Element {
  const review = useAnswer(() => import('./run-review'));
  const log = display.log.peek();
  const firstTurn = [...new Set(log.map(({ turn }) => turn))].at(-LAST_TURNS) ?? 0;
  return (
    <>
      <section class="review stack" aria-label="Looking back">
        {review && <review.RunReview page={page} run={run.id} />}
      </section>
      {log.length > 0 && <h3>The last turns</h3>}
      <TurnByTurn log={log.filter(({ turn }) => turn >= firstTurn)} />
    </>
  );
}
