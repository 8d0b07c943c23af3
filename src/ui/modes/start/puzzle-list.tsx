import type { ComponentChildren, JSX } from 'preact';
import { LESSON_NAMES, LESSONS } from '../../../shared/content/lessons';
import { counted } from '../../../shared/counted';
import { DEFAULT_GRADE, GRADES } from '../../../shared/protocol/puzzle';
import type { Destination } from '../../page/destination';
import type { Mode, Page } from '../../page/mode';
import { lessonAt, puzzleAt, solvedName } from '../../page/puzzle-names';
import { useDaily } from '../../parts/score/today';
import { Button } from '../../parts/widgets/buttons';
import { openStart } from './start-mode';
import './puzzle-list.css';

/** The lessons and puzzles, in the title's place. */
export function openPuzzleList(page: Page): Mode {
  return openStart(page, PuzzleList);
}

function PuzzleList({ page }: { page: Page }): JSX.Element {
  const [seed, today] = [page.seed.value, useDaily().seed];
  const puzzlesSolved = page.settings.value.solved.filter(
    (name) => !name.startsWith(solvedName('lesson', '')),
  );
  return (
    <section class="panel stack puzzle-list" aria-label="Puzzles">
      <h1 class="accent">Puzzles</h1>
      <p class="muted">
        Clear one room in a few turns, unhurt. All is in view, and a solver has proved each.
      </p>
      <h3>Lessons</h3>
      <div class="lessons">
        {LESSON_NAMES.map((name, place) => (
          <Entry key={name} page={page} name={solvedName('lesson', name)} to={lessonAt(seed, name)}>
            {place + 1}. {LESSONS[name].title}
          </Entry>
        ))}
      </div>
      <h3>Puzzles</h3>
      <Entry page={page} name={solvedName(DEFAULT_GRADE, today)} to={puzzleAt(today, DEFAULT_GRADE)}>
        Daily puzzle
      </Entry>
      <p class="muted">
        Of the seed <strong>{seed}</strong>:
      </p>
      <div class="row">
        {GRADES.map((grade) => (
          <Entry key={grade} page={page} name={solvedName(grade, seed)} to={puzzleAt(seed, grade)}>
            {grade[0].toUpperCase() + grade.slice(1)}
          </Entry>
        ))}
      </div>
      <div class="field">
        <p class="muted">{counted(puzzlesSolved.length, 'puzzle')} solved</p>
        <Button label="Start screen" onClick={() => page.go({ mode: 'start', seed })} />
      </div>
    </section>
  );
}

interface EntryProps {
  readonly page: Page;
  /** Its name among those solved. */
  readonly name: string;
  readonly to: Destination;
  readonly children: ComponentChildren;
}

function Entry({ page, name, to, children }: EntryProps): JSX.Element {
  return (
    <Button onClick={() => page.go(to)}>
      {children}
      {page.settings.value.solved.includes(name) && (
        <span class="good" role="img" aria-label="solved">
          ✓
        </span>
      )}
    </Button>
  );
}
