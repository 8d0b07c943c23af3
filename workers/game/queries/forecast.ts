import { isStairsDown } from '../../../src/shared/grid/cells';
import type { Command } from '../../../src/shared/protocol/commands';
import type { Forecast } from '../../../src/shared/protocol/queries';
import { accepted, type Result, refused } from '../../../src/shared/refusal';
import type { PlayerQueries } from './player-queries';

const WAIT: Command = { type: 'wait' };
const TURN_ENDERS: readonly Command['type'][] = ['act', 'use', 'wait'];

/** What a player is shown of the turn after a command. Bots look ahead through the same `PlayerQueries.forecast`. */
export function forecastOf(queries: PlayerQueries, command: Command): Result<Forecast> {
  const route = queries.plan(command);
  if (!route.ok) return route;
  if (command.type === 'descend') return refused('The floor below cannot be foreseen.');
  const turn = TURN_ENDERS.includes(command.type) ? [command] : [command, WAIT];
  return accepted(
    queries.forecast(turn, (next) => {
      const { hero, monsters, marks, status } = next.view;
      return {
        stop: hero.cell,
        monsters: monsters.filter(({ health }) => health > 0),
        marks,
        cornered: status.ending === null && marks.length > 0 && !hasUnhurtAnswer(next),
      };
    }),
  );
}

/** Every walk and action is tried, since a cell with no mark can be hit by a chain of them, and one with a mark be spared. */
function hasUnhurtAnswer(queries: PlayerQueries): boolean {
  const { hero, reach, marks, status } = queries.view;
  const isUnhurt = (command: Command): boolean => queries.harm(command) === 0;
  const isMarked = (cell: number): boolean => marks.some(({ cells }) => cells.includes(cell));
  const canRestAt = (to: number): boolean => isUnhurt(to === hero.cell ? WAIT : { type: 'move', to });
  const isWayDown = (cell: number): boolean => status.stairsOpen && isStairsDown(queries.cells, cell);
  return (
    reach.some((cell) => isWayDown(cell) || (!isMarked(cell) && canRestAt(cell))) ||
    reach.filter(isMarked).some(canRestAt) ||
    queries.openings().some(isUnhurt)
  );
}
