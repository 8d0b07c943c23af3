import type { JSX } from 'preact';
import { LESSON_NAMES, LESSONS } from '../../../shared/content/lessons';
import { counted } from '../../../shared/counted';
import { DEFAULT_GRADE, GRADES, type Grade } from '../../../shared/protocol/puzzle';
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
  const { solved } = page.settings.value;
  const puzzlesSolved = solved.filter((name) => !name.startsWith(solvedName('lesson', '')));
  const entry = (label: string, name: string, destination: Destination): JSX.Element => (
    <Button key={name} label={label} onClick={() => page.go(destination)}>
      {solved.includes(name) && (
        <span class="good" role="img" aria-label="solved">
          ✓
        </span>
      )}
    </Button>
  );
  const puzzle = (label: string, of: string, grade: Grade): JSX.Element =>
    entry(label, solvedName(grade, of), puzzleAt(of, grade));

  return (
    <section class="panel stack scrolls puzzle-list" aria-label="Puzzles">
      <h1 class="accent">Puzzles</h1>
      <p class="muted">
        Clear one room in a few turns, unhurt. All is in view, and a solver has proved each.
      </p>
      <h3>Lessons</h3>
      <div class="grid lessons">
        {LESSON_NAMES.map((name, place) =>
          entry(`${place + 1}. ${LESSONS[name].title}`, solvedName('lesson', name), lessonAt(seed, name)),
        )}
      </div>
      <h3>Puzzles</h3>
      {puzzle('Daily puzzle', today, DEFAULT_GRADE)}
      <p class="muted">
        Of the seed <strong>{seed}</strong>:
      </p>
      <div class="row">
        {GRADES.map((grade) => puzzle(grade[0].toUpperCase() + grade.slice(1), seed, grade))}
      </div>
      <div class="field">
        <p class="muted">{counted(puzzlesSolved.length, 'puzzle')} solved</p>
        <Button label="Start screen" onClick={() => page.go({ mode: 'start', seed })} />
      </div>
    </section>
  );
}
