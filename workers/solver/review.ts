import type { Command } from '../../src/shared/protocol/commands';
import type { Episode, Review } from '../../src/shared/protocol/puzzle';
import { type Step, wholeViewAt } from '../../src/shared/protocol/recording';
import type { Progress } from '../../src/shared/protocol/solver';
import type { View } from '../../src/shared/protocol/view';
import { Refusal } from '../../src/shared/refusal';
import { latestTurn } from '../../src/shared/score';
import type { Recording } from '../formats/recording';
import { Run } from '../run';
import { postMortemOf, TURNS_LOOKED_BACK } from './post-mortem';
import { puzzleOf } from './puzzle-link';
import { puzzleFrom } from './turn-puzzle';

/** The commands that were given in one turn, and what came of them. */
interface PlayedTurn {
  readonly depth: number;
  readonly turn: number;
  /** The place of its first step in the recording. */
  readonly place: number;
  readonly line: Command[];
  kills: number;
  shards: number;
}

/** Throws a Refusal if today's rules do not play the run as it was recorded. */
export async function reviewOf(recording: Recording, onProgress?: Progress): Promise<Review> {
  const { steps, seed } = recording;
  const { status, floor } = wholeViewAt(steps, steps.length - 1) as Omit<View, 'cells'>;
  const turns = turnsOf(steps);
  const hasDied = status.ending?.result === 'died';
  const last = hasDied ? turns.filter(({ depth }) => depth === floor.depth).slice(-TURNS_LOOKED_BACK) : [];
  // Of equals, the latest.
  const best = turns
    .filter(({ kills }) => kills > 0)
    .sort((first, second) => first.kills - second.kills || first.shards - second.shards)
    .at(-1);
  const episodeOf = replay(recording, best ? [...last, best] : last);

  const postMortem = hasDied ? postMortemOf(last.map(episodeOf), latestTurn(status), onProgress) : null;
  const isOnMap = recording.level !== undefined;
  if (!best) return { isOnMap, postMortem, bestTurn: null };
  const level = puzzleFrom(episodeOf(best));
  const puzzle = level && (await puzzleOf(`A turn on floor ${best.depth} of “${seed}”`, level));
  return {
    isOnMap,
    postMortem,
    bestTurn: { ...episodeOf(best), kills: best.kills, shards: best.shards, puzzle },
  };
}

function turnsOf(steps: readonly Step[]): PlayedTurn[] {
  const turns: PlayedTurn[] = [];
  let view = steps[0].patch as Omit<View, 'cells'>;
  for (const [place, { command, patch }] of steps.entries()) {
    const { status, floor, hero } = view;
    view = { ...view, ...patch };
    if (!command) continue;
    if (turns.at(-1)?.turn !== status.turn)
      turns.push({ depth: floor.depth, turn: status.turn, place, line: [], kills: 0, shards: 0 });
    const current = turns[turns.length - 1];
    current.line.push(command);
    current.kills += view.status.kills - status.kills;
    current.shards += Math.max(0, view.hero.shards - hero.shards);
  }
  return turns;
}

/** Plays the run again, to find how things stood as each of these turns began. */
function replay(recording: Recording, wanted: readonly PlayedTurn[]): (turn: PlayedTurn) => Episode {
  const { steps } = recording;
  const places = wanted.map(({ place }) => place);
  const snapshots = new Map<number, unknown>();
  const run = Run.start(recording);
  for (let place = 1; place <= Math.max(...places); place++) {
    if (places.includes(place)) {
      if (run.hash() !== steps[place - 1].hash)
        throw new Refusal(
          'This run does not play the same under today’s rules, so its turns cannot be studied.',
        );
      snapshots.set(place, run.snapshot());
    }
    if (steps[place].command) run.send(steps[place].command);
  }
  return ({ depth, turn, line, place }) => ({ depth, turn, line, start: { snapshot: snapshots.get(place) } });
}
