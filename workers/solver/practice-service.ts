import { LESSON_NAMES, LESSONS } from '../../src/shared/content/lessons';
import { readChoice } from '../../src/shared/parse-input';
import type { Command } from '../../src/shared/protocol/commands';
import { logOf } from '../../src/shared/protocol/log';
import type {
  OpenedPractice,
  PracticeService,
  Puzzle,
  PuzzleSource,
  RoomFight,
  Start,
} from '../../src/shared/protocol/puzzle';
import type { Update } from '../../src/shared/protocol/view';
import { accepted, attempt, attemptAsync, type Result } from '../../src/shared/refusal';
import { readFightLink } from '../formats/fight';
import { Run } from '../run';
import { levelOfDrawing } from './drawn-puzzle';
import { findPar } from './par';
import { puzzleOf, readPuzzleLink } from './puzzle-link';
import { runFrom, sendAll } from './start';

/** The page keeps the commands, and takes one back by opening the game again without it. */
export class Practice implements PracticeService {
  #run: Run | null = null;
  #endsWhenClear = false;

  load(source: PuzzleSource): Promise<Result<Puzzle>> {
    return attemptAsync(async () => {
      if ('linkText' in source) return readPuzzleLink(source.linkText);
      if ('level' in source) return puzzleOf(source.title, source.level);
      const lesson = LESSONS[readChoice('The lesson', source.lesson, LESSON_NAMES)];
      return puzzleOf(lesson.title, levelOfDrawing(lesson));
    });
  }

  loadFight(linkText: string): Promise<Result<RoomFight>> {
    return attemptAsync(async () => {
      const run = await readFightLink(linkText);
      const { floor } = run.world;
      // Par must be achievable, and the link may have been made under other rules, so it is worked out again.
      floor.fight &&= { ...floor.fight, par: null };
      findPar(run.world);
      const start = { snapshot: run.snapshot(), endsWhenClear: true };
      return { start, depth: run.state.depth, par: floor.fight?.par ?? null };
    });
  }

  open(start: Start, commands: readonly Command[]): Result<OpenedPractice> {
    return attempt(() => {
      const run = runFrom(start);
      const updates = [{ patch: run.wholeView(), cues: run.openingCues }, ...sendAll(run, commands)];
      this.#run = run;
      this.#endsWhenClear = 'snapshot' in start && start.endsWhenClear === true;
      return { patch: run.wholeView(), log: logOf(updates) };
    });
  }

  send(command: Command): Result<Update> {
    const update = this.run.send(command);
    const { world } = this.run;
    if (!update.ok || !this.#endsWhenClear || world.run.merits.rooms.length === 0) return update;
    world.run.ending ??= { result: 'won', cause: 'cleared the room', killer: null };
    this.#run = new Run(world);
    const { floor: _floor, cells: _cells, ...ended } = this.#run.wholeView();
    return accepted({ ...update.value, patch: { ...update.value.patch, ...ended } });
  }

  get run(): Run {
    if (!this.#run) throw new Error('No practice is open.');
    return this.#run;
  }
}
