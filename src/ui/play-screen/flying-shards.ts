import { scatter } from '../../animation/scatter';
import type { Board, Point } from '../../render/board';
import './flying-shards.css';

const SHARDS = 4;
const [FLIGHT_MS, APART_MS] = [750, 60];
/** They first spring this far from the kill. */
const SPRING_PX = 46;

/** Animates shards flying from each paid kill to the purse. Returns the function that stops doing so. */
export function flyShardsToPurse(board: Board): () => void {
  return board.onCue((cue) => {
    if (cue.type !== 'gain' || !cue.isPay || document.documentElement.dataset.motion === 'reduced') return;
    const purse = document.querySelector('.hud .purse')?.getBoundingClientRect();
    if (!purse?.width) return;
    const [{ x, y }, { left, top }] = [board.locate(cue.cell), board.element.getBoundingClientRect()];
    const to = { x: purse.left + purse.height / 2, y: purse.top + purse.height / 2 };
    for (let index = 0; index < SHARDS; index++) fly({ x: left + x, y: top + y }, to, index);
  });
}

function fly(from: Point, to: Point, index: number): void {
  const shard = Object.assign(document.createElement('i'), { className: 'flying-shard', ariaHidden: 'true' });
  const at = ({ x, y }: Point): string => `${x}px ${y}px`;
  const sprung = { x: from.x + SPRING_PX * (2 * scatter(index) - 1), y: from.y - SPRING_PX };
  document.body.append(shard);
  const flight = shard.animate(
    [
      { translate: at(from), scale: 0, easing: 'ease-out' },
      { translate: at(sprung), scale: 1, offset: 0.35, easing: 'ease-in' },
      { translate: at(to), scale: 0.6 },
    ],
    { duration: FLIGHT_MS, delay: index * APART_MS, fill: 'both' },
  );
  flight.onfinish = () => shard.remove();
}
