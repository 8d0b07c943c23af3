import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CONTENDER_NAMES, countText, journeyText } from '../explanation';
import type { Lane, Race } from '../race';
import './race-view.css';

/** The two lanes, in place of the board. */
export function RaceView({ race }: { race: Race }): JSX.Element {
  return (
    <section class="race" aria-label="Race">
      {race.lanes.map((lane, index) => (
        <LaneView key={index} lane={lane} />
      ))}
    </section>
  );
}

function LaneView({ lane: { board, replay, entry: shown } }: { lane: Lane }): JSX.Element {
  const track = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => track.current?.replaceChildren(board.element), [board]);
  const [entry, position] = [shown.value, replay.position.value];
  const isFinished = entry !== null && position === replay.length;
  return (
    <div class={isFinished ? 'lane finished' : 'lane'}>
      <h3>{entry && CONTENDER_NAMES[entry.contender]}</h3>
      <p class="small muted" aria-live={isFinished ? 'polite' : 'off'}>
        {isFinished
          ? journeyText(entry.cells, entry.ends, entry.journey)
          : `${countText(position, 'cell')} expanded`}
      </p>
      <div class={`track ${entry?.cells.shape}`} ref={track} />
    </div>
  );
}
