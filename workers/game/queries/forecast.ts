import { isStairsDown } from '../../../src/shared/grid/cells';
import type { Command } from '../../../src/shared/protocol/commands';
import type { Forecast } from '../../../src/shared/protocol/queries';
import { accepted, type Result, refused } from '../../../src/shared/refusal';
import { doorsBeside } from '../rules/dungeon/room-shape';
import type { PlayerQueries } from './player-queries';

const WAIT: Command = { type: 'wait' };
const TURN_ENDERS: readonly Command['type'][] = ['act', 'use', 'wait', 'enter'];

/** What a player is shown of the turn after a command. Bots look ahead through the same `PlayerQueries.forecast`. */
export function forecastOf(queries: PlayerQueries, command: Command): Result<Forecast> {
  const route = queries.plan(command);
  if (!route.ok) return route;
  if (command.type === 'descend') return refused('There is no forecast for the next floor.');
  const turn = TURN_ENDERS.includes(command.type) ? [command] : [command, WAIT];
  const known = new Set(queries.view.monsters.map(({ id }) => id));
  return accepted(
    queries.forecast(turn, (next) => {
      const { hero, monsters, marks, status } = next.view;
      const leastHarm = status.ending === null && marks.length > 0 ? leastHarmIn(next) : 0;
      return {
        stop: hero.cell,
        health: hero.health,
        monsters: monsters.filter(
          ({ id, health, state }) => health > 0 && (known.has(id) || state === 'windUp' || state === 'hunt'),
        ),
        marks,
        cornered: leastHarm > 0,
        leastHarm,
      };
    }),
  );
}

/** Every walk and action is tried, because a chain reaction can hit an unmarked cell, or spare a marked one. */
function leastHarmIn(queries: PlayerQueries): number {
  const { reach, status } = queries.view;
  if (status.stairsOpen && reach.some((cell) => isStairsDown(queries.cells, cell))) return 0;
  let least = Infinity;
  for (const answer of answersIn(queries)) {
    least = Math.min(least, queries.harm(answer) ?? Infinity);
    if (least === 0) break;
  }
  return least;
}

/** The likeliest to be safe come first. */
function* answersIn(queries: PlayerQueries): Generator<Command> {
  const { hero, reach, marks } = queries.view;
  const isMarked = (cell: number): number => Number(marks.some(({ cells }) => cells.includes(cell)));
  for (const to of reach.toSorted((one, other) => isMarked(one) - isMarked(other)))
    yield to === hero.cell ? WAIT : { type: 'move', to };
  yield* queries.openings();
  for (const door of new Set(reach.flatMap((cell) => doorsBeside(queries.cells, cell))))
    yield { type: 'enter', door };
}
