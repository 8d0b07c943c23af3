import { h, render } from 'preact';
import { ready } from './ui/page/ready';
import { Frame } from './ui/shell/frame';
import { keepOffline } from './ui/shell/offline';
import { Shell } from './ui/shell/shell';

const [stage, frame] = ['stage', 'frame'].map((id) => document.getElementById(id) as HTMLElement);
if (new URLSearchParams(location.search).has('bench')) {
  import('./ui/modes/bench/bench-page').then(({ openBench }) => openBench(stage, frame));
} else {
  const shell = new Shell(stage);
  render(h(Frame, { shell }), frame);
  if (import.meta.env.PROD) ready.then(() => keepOffline(shell.notices));
  // A page in the back/forward cache is frozen, but its worker would keep the run's lock. So it ends, as on any
  // other way out, and Back loads the page again.
  window.addEventListener('pagehide', ({ persisted }) => persisted && shell.connection.close());
  window.addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  // For the browser's console and the browser tests.
  Object.assign(window, { hexdelve: shell });
}
