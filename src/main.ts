import { h, render } from 'preact';
import type { Destination, Mode, Page } from './ui/mode';
import { PlayMode } from './ui/play/play-mode';
import { ready } from './ui/ready';
import { Frame } from './ui/shell/frame';
import { keepOffline } from './ui/shell/offline';
import { Shell } from './ui/shell/shell';
import { openStart } from './ui/start/start-mode';

async function loadMode(destination: Destination): Promise<(page: Page) => Mode> {
  switch (destination.mode) {
    case 'play':
      return (page) => new PlayMode(page, destination);
    case 'workshop':
      return (await import('./ui/workshop/workshop-mode')).openWorkshop;
    default:
      return openStart;
  }
}

const shell = new Shell(document.getElementById('stage') as HTMLElement, loadMode);
render(h(Frame, { shell }), document.getElementById('frame') as HTMLElement);
ready.then(() => keepOffline(shell.notices));

// For the browser's console and the browser tests.
Object.assign(window, { hexdelve: shell });
