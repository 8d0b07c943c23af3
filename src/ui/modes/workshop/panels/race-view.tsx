import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Cells } from '../../../../shared/grid/cells';
import { contenderOf } from '../../../../shared/protocol/search-method';
import { countText, journeyText, NAMES } from '../explanation';
import type { Lane } from '../race';
import type { Tools } from '../tools';
import './race-view.css';

/** The two lanes, in place of the board. */
export function RaceView({ bench, race }: Tools): JSX.Element {
  const cells = bench.map.cells.value;
  return (
    <section class="race" aria-label="Race">
      {cells && race.lanes.map((lane, index) => <LaneView key={index} {...lane} cells={cells} />)}
    </section>
  );
}

function LaneView({ board, replay, journey, cells }: Lane & { cells: Cells }): JSX.Element {
  const track = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => track.current?.replaceChildren(board.element), [board]);
  const found = journey.value;
  const isFinished = found !== null && replay.isFinished.value;
  return (
    <div class={isFinished ? 'lane finished' : 'lane'}>
      <h3>{found && NAMES[contenderOf(found.method)]}</h3>
      <p class="small muted" aria-live={isFinished ? 'polite' : 'off'}>
        {isFinished
          ? journeyText(cells, found, found)
          : `${countText(replay.position.value, 'cell')} expanded`}
      </p>
      <div class={`track ${cells.shape}`} ref={track} />
    </div>
  );
}
