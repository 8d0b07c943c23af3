import { effect, signal } from '@preact/signals';
import { h, type VNode } from 'preact';
import { Connection } from '../../client/connection';
import { UnsavedRuns } from '../../client/unsaved-runs';
import type { InputAction } from '../../input/actions';
import { actionFor } from '../../input/bindings';
import { listenToKeys } from '../../input/keyboard';
import { ignoreStrayPresses } from '../../input/stray-presses';
import { attempt } from '../../shared/refusal';
import { normaliseSeed } from '../../shared/seed';
import { Address } from '../page/address';
import type { Destination } from '../page/destination';
import type { DialogName, Mode, Page } from '../page/mode';
import { Notices } from '../page/notices';
import { BoardHost } from './board-host';
import { copyLink } from './copy-link';
import { KeptSettings } from './kept-settings';
import { loadMode } from './load-mode';
import { PageControls } from './page-controls';
import { recoverFromFaults, reportSettled } from './recovery';
import { Router } from './router';

interface OpenMode {
  readonly id: number;
  readonly destination: Destination;
  readonly page: Page;
  readonly mode: Mode;
  readonly controls: PageControls;
}

/** Holds the page's services as its public fields, and lends them to one mode at a time. The router says which. */
export class Shell {
  readonly address = new Address();
  readonly notices = new Notices();
  readonly connection = new Connection();
  readonly unsaved = new UnsavedRuns(this.connection, reportSettled(this.notices));
  readonly #kept = new KeptSettings(this.connection, this.notices);
  readonly settings = this.#kept.current;
  readonly dialog = signal<VNode | null>(null);
  readonly seed = signal('');
  readonly current = signal<OpenMode | null>(null);
  readonly router = new Router(this);
  readonly changeSettings: Page['changeSettings'] = (changes) => this.#kept.change(changes);
  readonly go: Page['go'] = (destination) => this.router.go(destination);
  readonly giveUp: Page['giveUp'] = (instead, text) => this.router.giveUp(instead, text);
  readonly showSeed: Page['showSeed'] = (seed) => this.router.showSeed(seed);
  readonly switchMode: Page['switchMode'] = () => this.router.switchMode();
  readonly copyLink: Page['copyLink'] = () => copyLink(this, this.router.place.link);
  readonly pointAt: Page['pointAt'] = (cell) => this.current.peek()?.controls.pointAt(cell);
  readonly #host: BoardHost;
  #visits = 0;

  constructor(stage: HTMLElement) {
    const { address, notices, dialog, router } = this;
    // This comes first, so that no other listener hears them.
    ignoreStrayPresses();
    this.#host = new BoardHost(stage, {
      address,
      notices,
      dialog,
      settings: this.#kept,
      gestures: () => this.current.peek()?.controls.gestures ?? {},
      onChange: () => router.reopen(),
    });
    listenToKeys({
      actionFor: (event) =>
        actionFor(event, this.current.peek()?.mode.scope ?? 'everywhere', this.settings.peek().keys),
      perform: (action, press) => this.current.peek()?.controls.perform(action, press) ?? false,
    });
    effect(() => document.documentElement.style.setProperty('--scale', `${this.settings.value.scale}`));
    recoverFromFaults(this);
    router.reopen();
  }

  readonly perform = (action: InputAction): void => {
    this.closeDialog();
    this.current.peek()?.controls.perform(action, { shift: false, repeat: false });
  };

  readonly openDialog = async (dialog: DialogName | VNode): Promise<void> => {
    const current = this.current.peek();
    if (typeof dialog !== 'string') this.dialog.value = dialog;
    else if (current) {
      const { DIALOGS } = await import('./dialogs/dialogs');
      if (current === this.current.peek()) this.dialog.value = h(DIALOGS[dialog], current) as VNode;
    }
  };

  readonly closeDialog = (): void => {
    this.dialog.value = null;
  };

  /** Returns whether the text is a seed; if it is not, the player is told why. */
  changeSeed(text: string): boolean {
    const seed = attempt(() => normaliseSeed(text));
    if (!seed.ok) {
      this.notices.warn({ seed: seed.reason });
      return false;
    }
    this.notices.withdraw('seed');
    this.address.set({ map: null });
    const [current, { mode }] = [this.current.peek(), this.router.place.destination];
    if (current) current.mode.changeSeed(seed.value);
    else this.go({ mode: mode === 'watch' ? 'play' : mode, seed: seed.value });
    return true;
  }

  focusMap(): void {
    this.#host.focus();
  }

  async openMode(destination: Destination): Promise<void> {
    const visit = ++this.#visits;
    this.connection.revive();
    const { mode: name } = destination;
    if (name === 'play' || name === 'workshop')
      this.connection.call((simulation) => simulation.preload(name));

    const [open, board] = await Promise.all([loadMode(destination), this.#host.board, this.#kept.loaded]);
    if (visit !== this.#visits) return;
    const page: Page = { ...this, board, whyNo3d: this.#host.whyNo3d };
    const mode = open(page);
    const controls = new PageControls(page, mode, () => this.focusMap());
    this.current.value = { id: visit, destination, page, mode, controls };
  }

  closeMode(): void {
    const current = this.current.peek();
    if (!current) return;
    current.mode.close();
    this.notices.modeClosed();
    this.current.value = null;
    this.closeDialog();
  }
}
