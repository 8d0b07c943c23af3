import type { JSX } from 'preact';
import { counted } from '../../../shared/counted';
import type { Ending } from '../../../shared/protocol/view';
import { SolverProgress } from '../../parts/solver/solver-progress';
import { expansionText } from '../../parts/solver/wording';
import { Buttons, type Presses } from '../../parts/widgets/buttons';
import type { Exercise } from './exercise';
import type { PracticeMode } from './practice-mode';
import type { SearchShow } from './search-show';

const PRACTICE = 'This is practice. Nothing here is saved or scored.';

/** Each kind's two buttons, and its status: while it goes on, once the player has won, and once the solver has. */
const WORDS = {
  puzzle: {
    restart: 'Restart',
    show: 'Solution',
    going: '',
    won: 'Solved!',
    shown: 'That is one solution. Restart, and win it yourself.',
  },
  room: {
    restart: 'Retry',
    show: 'Watch the solver',
    going: PRACTICE,
    won: 'You cleared it.',
    shown: 'The solver showed the way. Retry, and clear it yourself.',
  },
  episode: { restart: 'Try from here', show: 'Watch again', going: PRACTICE, won: PRACTICE, shown: PRACTICE },
};

/** What is to be done, how it has gone, and the ways to go on. */
export function ExercisePanel({
  exercise,
  practice,
}: {
  exercise: Exercise;
  practice: PracticeMode;
}): JSX.Element {
  const { page, display, solver, adviser } = practice;
  const { kind, title, text, start, next, solvedName = '' } = exercise;
  const ending = display.view.value?.status.ending;
  const [words, isPuzzle, isWon] = [WORDS[kind], kind === 'puzzle', ending?.result === 'won'];
  const presses: Presses = {
    [next.label]: (isWon || !isPuzzle) && next.go,
    Undo: Boolean(ending) && !(isWon && isPuzzle) && (() => practice.rewind(-1)),
    [words.restart]: () => practice.rewind(0),
    Hint: isPuzzle && !ending && (() => adviser.hint(start)),
    [words.show]: !(isWon && isPuzzle) && !exercise.lacksLine && (() => practice.demonstrate(exercise)),
    'Open in the workshop': isWon && isPuzzle && page.switchMode,
    'Copy link': kind !== 'episode' && page.copyLink,
    'All puzzles': isPuzzle && (() => page.go({ mode: 'puzzles', seed: page.seed.peek() })),
  };

  function statusOf({ result, cause }: Ending): string {
    if (result === 'won') return practice.isOwnWork.value ? words.won : words.shown;
    return `${result === 'died' ? 'You died' : 'Lost'}: ${cause}.`;
  }

  return (
    <section class="panel stack exercise compact" aria-label="Practice">
      <h2 class="accent">
        {title} {page.settings.value.solved.includes(solvedName) && <small class="good">✓ solved</small>}
      </h2>
      {text && <p>{text}</p>}
      {adviser.warning.value && (
        <p role="alert" class="bad">
          {adviser.warning.value}
        </p>
      )}
      <p role="status" class={ending && !isWon ? 'bad' : 'good'}>
        <b>{adviser.advice.value || (ending ? statusOf(ending) : words.going)}</b>
      </p>
      <SearchStep show={practice.searchShow} />
      <SolverProgress solver={solver} doing="Searching" />
      <div class="row">
        <Buttons of={presses} primary={isWon && next.label} />
      </div>
    </section>
  );
}

function SearchStep({ show }: { show: SearchShow }): JSX.Element | null {
  const [expansion, { position, length }] = [show.expansion.value, show];
  if (!expansion) return null;
  return (
    <>
      <p class="search-step">{`Position ${position.value + 1} of ${length}, after ${counted(expansion.limit - 1, 'turn')}. The solver ${expansionText(expansion)}`}</p>
      <input
        type="range"
        aria-label="Position in the search"
        max={length - 1}
        value={position.value}
        onInput={(event) => show.stopAt(event.currentTarget.valueAsNumber)}
      />
    </>
  );
}
