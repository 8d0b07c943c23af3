import { LESSON_NAMES, LESSONS } from '../../../shared/content/lessons';
import { counted } from '../../../shared/counted';
import type { Level } from '../../../shared/grid/level';
import { readChoice, readInteger } from '../../../shared/parse-input';
import type { Command } from '../../../shared/protocol/commands';
import { DEFAULT_GRADE, GRADES, type PuzzleSource, type Start } from '../../../shared/protocol/puzzle';
import { accepted, Refusal, type Result, unwrapped } from '../../../shared/refusal';
import { inventSeed } from '../../../shared/seed';
import type { Destination, Place, PuzzleDestination } from '../../page/destination';
import type { Page } from '../../page/mode';
import { lessonAt, puzzleAt, solvedName } from '../../page/puzzle-names';
import { linkTo, ON_WORKSHOP_MAP } from '../../page/routes';
import { wayOutHeadline, wayOutText } from '../../parts/solver/wording';
import { askForReview } from '../../play-screen/run-review';
import type { PracticeMode } from './practice-mode';

/** Far more than a run has. */
const MOST_ROOMS = 9999;

/** What is being practised: a puzzle to solve, a room to fight again, or a way out to watch and to try. */
export interface Exercise extends Pick<Place, 'link' | 'source'> {
  readonly kind: 'puzzle' | 'room' | 'episode';
  readonly title: string;
  readonly text: string;
  readonly start: Start;
  readonly next: { readonly label: string; go(): void };
  /** A way out comes with its line. Any other is searched for. */
  readonly line?: readonly Command[];
  /** A room for which the solver found no par. */
  readonly lacksLine?: boolean;
  /** A puzzle's name among those solved. */
  readonly solvedName?: string;
  /** A puzzle that is neither a lesson nor just generated, and so may have been made under other rules. */
  readonly isUnproved?: boolean;
}

/** Throws a Refusal if the destination names nothing that can be played. */
export function loadExercise(practice: PracticeMode, destination: PuzzleDestination): Promise<Exercise> {
  const { page } = practice;
  const { seed, parameters = {}, painted } = destination;
  const { run, room, fight, lesson, map, grade } = parameters;
  if (painted) return paintedPuzzle(page, painted);
  if (fight) return linkedRoom(page, fight);
  if (run) return room ? roomOfRun(page, seed, run, room) : wayOut(practice, destination);
  if (lesson) return lessonNamed(page, lesson);
  if (map && !grade) return linkedPuzzle(page, { linkText: map });
  return puzzleOfSeed(practice, destination);
}

async function linkedPuzzle(page: Page, source: PuzzleSource): Promise<Exercise & { linkText: string }> {
  const puzzle = unwrapped(await page.connection.call(({ practice }) => practice.load(source)));
  const { title, level, linkText, fingerprint } = puzzle;
  return {
    kind: 'puzzle',
    title,
    text: `Kill every enemy in ${counted(level.goal?.turns ?? 0, 'turn')} without taking damage.`,
    start: { level },
    linkText,
    isUnproved: !('lesson' in source),
    solvedName: solvedName('map', fingerprint),
    link: accepted({ mode: 'puzzle', map: linkText }),
    source: { map: linkText },
    next: { label: 'More puzzles', go: () => page.go({ mode: 'puzzles', seed: page.seed.peek() }) },
  };
}

async function paintedPuzzle(page: Page, source: PuzzleSource): Promise<Exercise> {
  const exercise = await linkedPuzzle(page, source);
  // The player may have left meanwhile.
  if (page.address.parameters.mode === 'puzzle')
    page.address.enter({ mode: 'puzzle', map: exercise.linkText });
  // The workshop has this map open already, with its undo history.
  return { ...exercise, source: {}, next: { label: 'Back to the workshop', go: page.switchMode } };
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
    link: linkTo(lessonAt(seed, lesson)),
    next: following
      ? { label: 'Next lesson', go: () => page.go(lessonAt(seed, following)) }
      : { label: 'Enter the dungeon', go: () => page.go({ mode: 'play', seed }) },
  };
}

/** The link holds the map as well as the seed, since a later version may generate another puzzle from that seed. */
async function puzzleOfSeed(
  { page, solver }: PracticeMode,
  destination: PuzzleDestination,
): Promise<Exercise> {
  const { seed, parameters: { grade: typed = DEFAULT_GRADE, map } = {} } = destination;
  const grade = readChoice('The grade', typed, GRADES);
  const title = `The ${grade} puzzle of “${seed}”`;
  const generate = (): Promise<Result<Level>> =>
    solver.ask((service, onProgress) => service.generate(seed, grade, onProgress));
  const source = map ? { linkText: map } : { title, level: unwrapped(await generate()) };
  const exercise = await linkedPuzzle(page, source);
  return {
    ...exercise,
    isUnproved: Boolean(map),
    solvedName: solvedName(grade, seed),
    link: accepted({ mode: 'puzzle', seed, grade, map: exercise.linkText }),
    next: { label: 'Another puzzle', go: () => page.go(puzzleAt(inventSeed(), grade)) },
  };
}

async function linkedRoom(page: Page, fight: string, name = 'A room'): Promise<Exercise> {
  const { start, depth, par } = unwrapped(
    await page.connection.call(({ practice }) => practice.loadFight(fight)),
  );
  return {
    kind: 'room',
    title: `${name}, on floor ${depth}`,
    text: '',
    start,
    lacksLine: par === null,
    link: accepted({ mode: 'puzzle', fight }),
    source: {},
    next: { label: 'Play a whole run', go: () => page.go({ mode: 'start', seed: page.seed.peek() }) },
  };
}

/** The address counts rooms from 1. */
async function roomOfRun(page: Page, seed: string, run: string, typed: string): Promise<Exercise> {
  const room = readInteger('The room', typed, 1, MOST_ROOMS);
  const { linkText, hasEnded } = unwrapped(
    await page.connection.call(({ library }) => library.fight(run, room - 1)),
  );
  return { ...(await linkedRoom(page, linkText, `Room ${room}`)), next: backTo(page, seed, run, hasEnded) };
}

async function wayOut({ page, solver }: PracticeMode, destination: PuzzleDestination): Promise<Exercise> {
  const { seed, parameters: { run } = {} } = destination;
  const { isOnMap, postMortem } = destination.review ?? unwrapped(await askForReview(page, solver, run));
  if (!postMortem) throw new Refusal('That run did not end in a death.');
  if (!postMortem.wayOut) throw new Refusal(wayOutHeadline(postMortem));
  return {
    kind: 'episode',
    ...postMortem.wayOut,
    title: wayOutHeadline(postMortem),
    text: wayOutText(postMortem),
    link: isOnMap ? ON_WORKSHOP_MAP : accepted({ seed }),
    source: isOnMap ? { run } : {},
    next: backTo(page, seed, run, true),
  };
}

function backTo(page: Page, seed: string, run: string, hasEnded: boolean): Exercise['next'] {
  const { watched } = page.address.tab;
  // If the player came from the run's recording, the run itself may have no save to open.
  const destination: Destination =
    hasEnded && watched?.run === run
      ? { mode: 'watch', seed, run, from: watched }
      : { mode: 'play', seed, run, again: true };
  return { label: hasEnded ? 'Back to the ending' : 'Back to the run', go: () => page.go(destination) };
}
