import { LAST_DEPTH } from '../../src/shared/content/regions';
import { plottedFloor } from './plotted-floor';

/** The floors of so many runs, a list for each. */
export function floorsOfRuns(count, name) {
  return Array.from({ length: count }, (_, run) =>
    Array.from({ length: LAST_DEPTH }, (_, index) => {
      const request = { seed: `${name} ${run}`, depth: index + 1 };
      return { ...request, ...plottedFloor(request) };
    }),
  );
}

export const roomsFor = (floor, purpose) => floor.rooms.filter((room) => room.purpose === purpose);
export const shutRooms = (floor) => floor.rooms.filter(({ name }) => name);
