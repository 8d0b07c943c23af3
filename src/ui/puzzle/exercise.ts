import type { SolverClient } from '../../client/solver-client';
import { LESSON_NAMES, LESSONS } from '../../shared/content/lessons';
import { counted } from '../../shared/counted';
import { readChoice } from '../../shared/parse-input';
import type { Command } from '../../shared/protocol/commands';
import {
  DEFAULT_GRADE,
  GRADES,
  type Puzzle,
  type PuzzleSource,
  type Start,
} from '../../shared/protocol/puzzle';
import { Refusal, type Result } from '../../shared/refusal';
import { inventSeed } from '../../shared/seed';
import type { Destination, Page } from '../mode';
import { lessonAt, puzzleAt, puzzleLink, solvedName } from './links';
import { askForReview } from './run-review';
import { bestTurnText, wayOutHeadline, wayOutText } from './wording';

export type PuzzleDestination = Extract<Destination, { mode: 'puzzle' }>;

/** What is being practised: a puzzle to solve, or a moment of a run to watch and to try again. */
export type Exercise = {
  readonly title: string;
  readonly text: string;
  readonly start: Start;
  /** Left out for a moment on a workshop map, to which no seed leads. */
  readonly link?: string;
  readonly next: { readonly label: string; go(): void };
} & (
  | {
      readonly kind: 'puzzle';
      readonly puzzle: Puzzle;
      readonly solvedName: string;
      /** It is a lesson, or has just been generated. Any other may have been made under other rules. */
      readonly isProved: boolean;
    }
  | { readonly kind: 'episode'; readonly puzzle: Puzzle | null; readonly line: readonly Command[] }
);

/** Throws a Refusal if the destination names nothing that can be played. */
export function loadExercise(
  page: Page,
  solver: SolverClient,
  destination: PuzzleDestination,
): Promise<Exercise> {
  const { seed, parameters = {}, painted } = destination;
  const { run, lesson, map, grade } = parameters;
  if (painted) return paintedPuzzle(page, painted);
  if (run) return episode(page, solver, destination);
  if (lesson) return lessonNamed(page, lesson);
  if (map && !grade) return linkedPuzzle(page, { linkText: map });
  return puzzleOfSeed(page, solver, seed, parameters);
}

async function linkedPuzzle(page: Page, source: PuzzleSource): Promise<Exercise & { kind: 'puzzle' }> {
  const puzzle = unwrapped(await page.connection.call(({ practice }) => practice.load(source)));
  const { title, level, linkText, fingerprint } = puzzle;
  return {
    kind: 'puzzle',
    title,
    text: `Kill every monster in ${counted(level.goal?.turns ?? 0, 'turn')}, unhurt.`,
    start: { level },
    puzzle,
    isProved: 'lesson' in source,
    solvedName: solvedName('map', fingerprint),
    link: puzzleLink({ map: linkText }),
    next: { label: 'More puzzles', go: () => page.go({ mode: 'puzzles', seed: page.seed.peek() }) },
  };
}

async function paintedPuzzle(page: Page, source: PuzzleSource): Promise<Exercise> {
  const exercise = await linkedPuzzle(page, source);
  // The player may have left meanwhile.
  if (page.address.get('mode') === 'puzzle')
    page.address.enter(null, 'puzzle', { map: exercise.puzzle.linkText });
  return { ...exercise, next: { label: 'Back to the workshop', go: page.switchMode } };
}

async function lessonNamed(page: Page, typed: string): Promise<Exercise> {
  const lesson = readChoice('The lesson', typed, LESSON_NAMES);
  const [place, seed] = [LESSON_NAMES.indexOf(lesson), page.seed.peek()];
  const following = LESSON_NAMES.at(place + 1);
  return {
    ...(await linkedPuzzle(page, { lesson })),
    title: `Lesson ${place + 1} of ${LESSON_NAMES.length}: ${LESSONS[lesson].title}`,
    text: LESSONS[lesson].text,
    solvedName: solvedName('lesson', lesson),
    link: puzzleLink({ lesson }),
    next: following
      ? { label: 'Next lesson', go: () => page.go(lessonAt(seed, following)) }
      : { label: 'Enter the dungeon', go: () => page.go({ mode: 'play', seed }) },
  };
}

/** Its link holds the map too, since other rules would make another puzzle of the seed. */
async function puzzleOfSeed(
  page: Page,
  solver: SolverClient,
  seed: string,
  { grade: typed = DEFAULT_GRADE, map }: Readonly<Record<string, string>>,
): Promise<Exercise> {
  const grade = readChoice('The grade', typed, GRADES);
  const title = `The ${grade} puzzle of “${seed}”`;
  const source = map
    ? { linkText: map }
    : {
        title,
        level: unwrapped(
          await solver.ask((service, onProgress) => service.generate(seed, grade, onProgress)),
        ),
      };
  const exercise = await linkedPuzzle(page, source);
  return {
    ...exercise,
    isProved: !map,
    solvedName: solvedName(grade, seed),
    link: puzzleLink({ seed, grade, map: exercise.puzzle.linkText }),
    next: { label: 'Another puzzle', go: () => page.go(puzzleAt(inventSeed(), grade)) },
  };
}

async function episode(page: Page, solver: SolverClient, destination: PuzzleDestination): Promise<Exercise> {
  const { seed, parameters: { run, show } = {} } = destination;
  const { isOnMap, postMortem, bestTurn } =
    destination.review ?? unwrapped(await askForReview(page, solver, run));
  const { watched } = page.address.tab;
  // A run that was looked back on from its recording may have no state to open.
  const ending: Destination =
    watched?.run === run
      ? { mode: 'watch', seed, run, from: watched }
      : { mode: 'play', seed, run, again: true };
  const common = {
    kind: 'episode',
    link: isOnMap ? undefined : new URL(`?${new URLSearchParams({ seed })}`, location.href).href,
    next: { label: 'Back to the ending', go: () => page.go(ending) },
  } as const;
  if (show === 'best') {
    if (!bestTurn) throw new Refusal('Nothing was killed in that run, so it has no best turn.');
    const { puzzle } = bestTurn;
    const text = puzzle ? '' : 'The solver could not prove it as a puzzle, so it has no link.';
    const link = puzzle ? puzzleLink({ map: puzzle.linkText }) : common.link;
    return { ...common, ...bestTurn, title: bestTurnText(bestTurn), text, link };
  }
  if (!postMortem) throw new Refusal('That run did not end in a death.');
  if (!postMortem.wayOut) throw new Refusal(wayOutHeadline(postMortem));
  return {
    ...common,
    ...postMortem.wayOut,
    title: wayOutHeadline(postMortem),
    text: wayOutText(postMortem),
    puzzle: null,
  };
}

function unwrapped<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Refusal(result.reason);
  return result.value;
}
