import type { Overlay } from '../render/board';
import type { Route } from '../shared/protocol/trace';

/**
 * A route as the board draws it: the two ends, the cells between, and the turn number wherever a turn ends.
 * Cells past `stop` are drawn in the `later` ink. With no route, only the ends show.
 */
export function routeOverlay(start: number, goal: number, { path, turns }: Route, stop = goal): Overlay {
  const stopIndex = path.includes(stop) ? path.indexOf(stop) : path.length;
  return {
    outlines: [
      { cells: path.slice(1, Math.min(stopIndex + 1, path.length - 1)), ink: 'path' },
      { cells: path.slice(stopIndex + 1, -1), ink: 'later' },
      { cells: [start], ink: 'start' },
      { cells: start === goal ? [] : [goal], ink: 'goal' },
    ],
    labels: path.flatMap((cell, index) =>
      turns[index] > 0 && turns[index] !== turns[index + 1]
        ? [{ cell, text: `${turns[index]}`, ink: 'path' }]
        : [],
    ),
  };
}
