import { h, render } from 'preact';
import { openStart } from './ui/modes/start/start-mode';
import type { Destination, Mode, Page } from './ui/page/mode';
import { ready } from './ui/page/ready';
import { Frame } from './ui/shell/frame';
import { keepOffline } from './ui/shell/offline';
import { Shell } from './ui/shell/shell';

async function loadMode(destination: Destination): Promise<(page: Page) => Mode> {
  switch (destination.mode) {
    case 'play': {
      const { PlayMode } = await import('./ui/modes/play/play-mode');
      return (page) => new PlayMode(page, destination);
    }
    case 'workshop':
      return (await import('./ui/modes/workshop/workshop-mode')).openWorkshop;
    case 'watch': {
      const { WatchMode } = await import('./ui/modes/watch/watch-mode');
      return (page) => new WatchMode(page, destination);
    }
    case 'puzzles':
      return (await import('./ui/modes/start/puzzle-list')).openPuzzleList;
    case 'puzzle': {
      const { PuzzleMode } = await import('./ui/modes/puzzle/puzzle-mode');
      return (page) => new PuzzleMode(page, destination);
    }
    default:
      return openStart;
  }
}

const [stage, frame] = ['stage', 'frame'].map((id) => document.getElementById(id) as HTMLElement);
if (new URLSearchParams(location.search).has('bench')) {
  import('./ui/modes/bench/bench-page').then(({ openBench }) => openBench(stage, frame));
} else {
  const shell = new Shell(stage, loadMode);
  render(h(Frame, { shell }), frame);
  if (import.meta.env.PROD) ready.then(() => keepOffline(shell.notices));
  // A page in the back/forward cache is frozen, but its worker would keep the run's lock. So it ends, as on any
  // other way out, and Back loads the page again.
  window.addEventListener('pagehide', ({ persisted }) => persisted && shell.connection.close());
  window.addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  // For the browser's console and the browser tests.
  Object.assign(window, { hexdelve: shell });
}
