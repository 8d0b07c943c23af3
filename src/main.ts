import { h, render } from 'preact';
import type { Destination, Mode, Page } from './ui/mode';
import { Frame } from './ui/shell/frame';
import { Shell } from './ui/shell/shell';

async function loadMode(destination: Destination): Promise<(page: Page) => Mode> {
  switch (destination.mode) {
    default:
      throw new Error(`There is no ${destination.mode} mode.`);
  }
}

const shell = new Shell(document.getElementById('stage') as HTMLElement, loadMode);
render(h(Frame, { shell }), document.getElementById('frame') as HTMLElement);

// For the browser's console and the browser tests.
Object.assign(window, { hexdelve: shell });
