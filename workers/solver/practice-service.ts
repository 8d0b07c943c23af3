import { LESSON_NAMES, LESSONS } from '../../src/shared/content/lessons';
import { readChoice } from '../../src/shared/parse-input';
import type { Command } from '../../src/shared/protocol/commands';
import { logOf } from '../../src/shared/protocol/log';
import type {
  OpenedPractice,
  PracticeService,
  Puzzle,
  PuzzleSource,
  Start,
} from '../../src/shared/protocol/puzzle';
import type { Update } from '../../src/shared/protocol/view';
import { attempt, attemptAsync, type Result } from '../../src/shared/refusal';
import type { Run } from '../run';
import { RunQuestions } from '../run-questions';
import { levelOfDrawing } from './drawn-puzzle';
import { puzzleOf, readPuzzleLink } from './puzzle-link';
import { runFrom, sendAll } from './start';

/** The page keeps the commands, and takes one back by opening the game again without it. */
export class Practice extends RunQuestions implements PracticeService {
  #run: Run | null = null;

  load(source: PuzzleSource): Promise<Result<Puzzle>> {
    return attemptAsync(async () => {
      if ('linkText' in source) return readPuzzleLink(source.linkText);
      if ('level' in source) return puzzleOf(source.title, source.level);
      const lesson = LESSONS[readChoice('The lesson', source.lesson, LESSON_NAMES)];
      return puzzleOf(lesson.title, levelOfDrawing(lesson));
    });
  }

  open(start: Start, commands: readonly Command[]): Result<OpenedPractice> {
    return attempt(() => {
      const run = runFrom(start);
      const updates = [{ patch: run.wholeView(), cues: run.openingCues }, ...sendAll(run, commands)];
      this.#run = run;
      return { patch: run.wholeView(), log: logOf(updates) };
    });
  }

  send(command: Command): Result<Update> {
    return this.run.send(command);
  }

  protected get run(): Run {
    if (!this.#run) throw new Error('No practice is open.');
    return this.#run;
  }
}
