import type { Episode, Review } from '../../src/shared/protocol/puzzle';
import { type Step, wholeViewAt } from '../../src/shared/protocol/recording';
import type { Progress } from '../../src/shared/protocol/solver';
import type { View } from '../../src/shared/protocol/view';
import { Refusal } from '../../src/shared/refusal';
import { latestTurn } from '../../src/shared/score';
import type { Recording } from '../formats/recording';
import { Run } from '../run';
import { postMortemOf, TURNS_LOOKED_BACK } from './post-mortem';

interface PlayedTurn {
  readonly depth: number;
  readonly turn: number;
  /** The place of its first step in the recording. */
  readonly place: number;
}

/** Throws a Refusal if today's rules do not play the run as it was recorded. */
export function reviewOf(recording: Recording, onProgress?: Progress): Review {
  const { steps, level } = recording;
  const { status, floor } = wholeViewAt(steps, steps.length - 1);
  const isOnMap = level !== undefined;
  if (status.ending?.result !== 'died') return { isOnMap, postMortem: null };
  const last = turnsOf(steps)
    .filter(({ depth }) => depth === floor.depth)
    .slice(-TURNS_LOOKED_BACK);
  return { isOnMap, postMortem: postMortemOf(replay(recording, last), latestTurn(status), onProgress) };
}

function turnsOf(steps: readonly Step[]): PlayedTurn[] {
  const turns: PlayedTurn[] = [];
  let view = steps[0].patch as Omit<View, 'cells'>;
  for (const [place, { command, patch }] of steps.entries()) {
    const { status, floor } = view;
    view = { ...view, ...patch };
    if (command && turns.at(-1)?.turn !== status.turn)
      turns.push({ depth: floor.depth, turn: status.turn, place });
  }
  return turns;
}

/** Plays the run again, to find how things stood as each of these turns began. */
function replay(recording: Recording, wanted: readonly PlayedTurn[]): Episode[] {
  const { steps } = recording;
  const places = wanted.map(({ place }) => place);
  const snapshots = new Map<number, unknown>();
  const run = Run.start(recording);
  for (let place = 1; place <= Math.max(...places); place++) {
    if (places.includes(place)) {
      if (run.hash() !== steps[place - 1].hash)
        throw new Refusal(
          'The rules have changed since this run was played, so the solver cannot review it.',
        );
      snapshots.set(place, run.snapshot());
    }
    if (steps[place].command) run.send(steps[place].command);
  }
  return wanted.map(({ depth, turn, place }) => ({
    depth,
    turn,
    line: [],
    start: { snapshot: snapshots.get(place) },
  }));
}
