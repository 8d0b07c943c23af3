import { openStart } from '../modes/start/start-mode';
import type { Destination } from '../page/destination';
import type { Mode, Page } from '../page/mode';

/** Loads a destination's code, and returns the function that opens it. */
export async function loadMode(destination: Destination): Promise<(page: Page) => Mode> {
  switch (destination.mode) {
    case 'start':
      return openStart;
    case 'puzzles':
      return (await import('../modes/start/puzzle-list')).openPuzzleList;
    case 'play': {
      const { RunMode } = await import('../modes/play/run-mode');
      return (page) => new RunMode(page, destination);
    }
    case 'puzzle': {
      const { PracticeMode } = await import('../modes/puzzle/practice-mode');
      return (page) => new PracticeMode(page, destination);
    }
    case 'watch': {
      const { WatchMode } = await import('../modes/watch/watch-mode');
      return (page) => new WatchMode(page, destination);
    }
    case 'workshop':
      return (await import('../modes/workshop/workshop-mode')).openWorkshop;
  }
}
