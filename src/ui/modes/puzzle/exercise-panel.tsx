import type { JSX } from 'preact';
import { counted } from '../../../shared/counted';
import type { Ending } from '../../../shared/protocol/view';
import { SolverProgress } from '../../parts/solver/solver-progress';
import { expansionText } from '../../parts/solver/wording';
import { Buttons, type Presses } from '../../parts/widgets/buttons';
import type { Adviser } from './adviser';
import type { Exercise } from './exercise';
import type { LineShow } from './line-show';
import type { Practice } from './practice';

interface PanelProps {
  readonly exercise: Exercise;
  readonly practice: Practice;
  readonly adviser: Adviser;
  readonly lineShow: LineShow;
}

/** What is to be done, how it has gone, and the ways to go on. */
export function ExercisePanel(props: PanelProps): JSX.Element {
  const { exercise, practice, adviser, lineShow } = props;
  const { page, screen, solver } = practice;
  const ending = screen.display.view.value?.status.ending ?? null;
  const isSolved = exercise.kind === 'puzzle' && page.settings.value.solved.includes(exercise.solvedName);
  const isWon = exercise.kind !== 'episode' && ending?.result === 'won';
  return (
    <section class="panel stack exercise" aria-label="Practice">
      <h2 class="accent">
        {exercise.title} {isSolved && <small class="good">✓ solved</small>}
      </h2>
      {exercise.text && <p>{exercise.text}</p>}
      {adviser.warning.value && (
        <p role="alert" class="bad">
          {adviser.warning.value}
        </p>
      )}
      <p role="status" class={ending && ending.result !== 'won' ? 'bad' : 'good'}>
        {adviser.advice.value || progressText(props, ending)}
      </p>
      <SearchReplay lineShow={lineShow} />
      <SolverProgress solver={solver} doing="Searching" />
      <div class="row">
        <Buttons of={buttonsFor(props, ending)} primary={isWon && exercise.next.label} />
      </div>
    </section>
  );
}

function SearchReplay({ lineShow }: Pick<PanelProps, 'lineShow'>): JSX.Element | null {
  const [expansion, { position, length }] = [lineShow.expansion.value, lineShow];
  if (!expansion) return null;
  return (
    <>
      <p class="search-step">{`Position ${position.value + 1} of ${length}, after ${counted(expansion.limit - 1, 'turn')}. The solver ${expansionText(expansion)}`}</p>
      <input
        type="range"
        aria-label="Position in the search"
        max={length - 1}
        value={position.value}
        onInput={(event) => lineShow.stopAt(event.currentTarget.valueAsNumber)}
      />
    </>
  );
}

function progressText({ exercise, practice }: PanelProps, ending: Ending | null): string {
  const isOwnWork = practice.isOwnWork.value;
  if (ending && ending.result !== 'won')
    return `${ending.result === 'died' ? 'You died' : 'Lost'}: ${ending.cause}.`;
  if (ending && exercise.kind === 'room')
    return isOwnWork ? 'You cleared it.' : 'The solver showed the way. Retry, and clear it yourself.';
  if (exercise.kind !== 'puzzle') return 'This is practice. Nothing here is saved or scored.';
  if (!ending) return '';
  return isOwnWork ? 'Solved!' : 'That is one solution. Restart, and win it yourself.';
}

function buttonsFor({ exercise, practice, adviser, lineShow }: PanelProps, ending: Ending | null): Presses {
  const { start, next } = exercise;
  const { page } = practice;
  const undo = ending !== null && ending.result !== 'won' && (() => practice.undo());
  if (exercise.kind === 'room') {
    return {
      Undo: ending !== null && (() => practice.undo()),
      Retry: () => practice.restart(),
      'Watch the solver': exercise.hasLine && (() => lineShow.show(start)),
      'Copy link': page.copyLink,
      [next.label]: next.go,
    };
  }
  if (exercise.kind === 'episode') {
    return {
      Undo: undo,
      'Watch again': () => practice.demonstrate(exercise.line),
      'Try from here': () => practice.restart(),
      [next.label]: next.go,
    };
  }
  const isWon = ending?.result === 'won';
  return {
    [next.label]: isWon && next.go,
    Undo: undo,
    Restart: () => practice.restart(),
    Hint: !ending && (() => adviser.hint(start)),
    Solution: !isWon && (() => adviser.showSolution(start)),
    'Open in the workshop': isWon && page.switchMode,
    'Copy link': page.copyLink,
    'All puzzles': () => page.go({ mode: 'puzzles', seed: page.seed.peek() }),
  };
}
