import { effect, signal } from '@preact/signals';
import { h, type VNode } from 'preact';
import { Connection, WorkerFailure } from '../../client/connection';
import { UnsavedRuns, unsavedTopic } from '../../client/unsaved-runs';
import type { InputAction } from '../../input/actions';
import { actionFor } from '../../input/bindings';
import { type KeyPress, listenToKeys } from '../../input/keyboard';
import type { Board } from '../../render/board';
import { HERO_NAMES } from '../../shared/content/heroes';
import { MAX_DIFFICULTY } from '../../shared/content/modifiers';
import { dailyOf } from '../../shared/daily';
import { readChoice, readInteger } from '../../shared/parse-input';
import { GENERATOR_VERSION } from '../../shared/protocol/generator';
import type { RunRequest } from '../../shared/protocol/play';
import { attempt } from '../../shared/refusal';
import { inventSeed, normaliseSeed } from '../../shared/seed';
import { Address } from '../page/address';
import type { Destination, DialogName, Mode, Page } from '../page/mode';
import { Notices, RELOAD } from '../page/notices';
import { BackButton } from './back-button';
import { BoardHost } from './board-host';
import { copyLink } from './copy-link';
import { KeptSettings } from './kept-settings';
import { PageControls } from './page-controls';

/** Loads a destination's code, and returns the function that opens it. */
export type ModeLoader = (destination: Destination) => Promise<(page: Page) => Mode>;

interface OpenMode {
  readonly id: number;
  readonly destination: Destination;
  readonly page: Page;
  readonly mode: Mode;
  readonly controls: PageControls;
}

/** A worker that fails again within this time is not restarted, or a fault in opening would loop. */
const RESTART_GAP_MS = 90_000;
const LINKED_MODES = ['play', 'workshop', 'watch', 'puzzle'] as const;
const PLAIN_PRESS: KeyPress = { shift: false, repeat: false };

/** The page's own state, and the switching from one mode to the next. */
export class Shell {
  readonly address = new Address();
  readonly notices = new Notices();
  readonly connection = new Connection();
  readonly #unsaved = new UnsavedRuns(this.connection, ({ run }, outcome) => {
    const [level, text] =
      outcome === 'stored'
        ? (['info', 'Saving works again, and nothing was lost.'] as const)
        : ([
            'warning',
            `The run on “${run.seed}” has changed in another tab, so the moves that could not be saved here are gone.`,
          ] as const);
    this.notices.show({ level, topic: unsavedTopic(run.id), text });
  });
  readonly #kept = new KeptSettings(this.connection, this.notices);
  readonly settings = this.#kept.current;
  readonly dialog = signal<VNode | null>(null);
  readonly seed = signal('');
  readonly current = signal<OpenMode | null>(null);
  readonly #back = new BackButton(this.address, {
    closeDialog: () => {
      const wasOpen = this.dialog.peek() !== null;
      this.dialog.value = null;
      return wasOpen;
    },
    closeMode: () => this.#closeMode(),
    arrive: () => this.#arrive(),
  });
  readonly #loadMode: ModeLoader;
  readonly #host: BoardHost;
  #destination: Destination;
  #visits = 0;
  #restartedAt = -Infinity;
  /** The run or puzzle that was left for the workshop. Play returns to it while the workshop keeps that seed. */
  #left: { readonly seed: string; readonly destination: Destination } | null = null;

  constructor(stage: HTMLElement, loadMode: ModeLoader) {
    this.#loadMode = loadMode;
    this.#destination = this.#linkedDestination(this.address.tab.seed ?? inventSeed());
    this.#host = new BoardHost(stage, {
      address: this.address,
      notices: this.notices,
      settings: this.#kept,
      gestures: () => this.current.peek()?.controls.gestures ?? {},
      onChange: () => this.go(this.#resumed()),
    });
    listenToKeys({
      actionFor: (event) =>
        actionFor(event, this.current.peek()?.mode.scope ?? 'everywhere', this.settings.peek().keys),
      perform: (action, press) => this.#perform(action, press),
    });
    effect(() => document.documentElement.style.setProperty('--scale', `${this.settings.value.scale}`));
    this.dialog.subscribe((dialog) => dialog && this.#back.dialogOpened());
    this.connection.onFailure((reason) => this.#workerFailed(reason));
    window.addEventListener('unhandledrejection', (event) => this.#report(event));
    this.go(this.#destination);
  }

  go(destination: Destination): Promise<void> {
    // A mode may write its address as it closes, and that belongs in the entry that is being left.
    this.#closeMode();
    if (destination.mode !== this.#destination.mode) this.#back.modeChanged();
    return this.#open(
      this.#wouldSpoilDaily(destination) ? { ...destination, seed: inventSeed() } : destination,
    );
  }

  /** The daily puzzle shares its seed with the daily dungeon, whose floors must not be shown unasked. */
  #wouldSpoilDaily({ mode, seed }: Destination): boolean {
    const isBrowsing = mode === 'start' || mode === 'puzzles' || mode === 'workshop';
    const from = this.#destination;
    return isBrowsing && from.mode === 'puzzle' && !from.painted && dailyOf(seed) !== undefined;
  }

  /** After Back or Forward. */
  #arrive(): void {
    const linked = this.#linkedDestination(this.address.tab.seed ?? this.seed.peek());
    this.#open(linked.mode === 'play' ? { ...linked, again: true } : linked);
  }

  async #open(destination: Destination): Promise<void> {
    const visit = ++this.#visits;
    this.#showAddress(destination);
    this.connection.revive();
    const { mode: name } = destination;
    if (name === 'play' || name === 'workshop')
      this.connection.call((simulation) => simulation.preload(name));

    const [open, board] = await Promise.all([
      this.#loadMode(destination),
      this.#host.board,
      this.#kept.loaded,
    ]);
    if (visit !== this.#visits) return;
    const page = this.#lend(board);
    const mode = open(page);
    const controls = new PageControls(page, mode, () => this.focusMap());
    this.current.value = { id: visit, destination, page, mode, controls };
  }

  /** Returns whether the text is a seed; if it is not, the player is told why. */
  changeSeed(text: string): boolean {
    const seed = this.#readSeed(text);
    if (seed === null) return false;
    const current = this.current.peek();
    this.address.set({ map: null });
    this.#showAddress({ ...this.#destination, seed });
    if (current) current.mode.changeSeed(seed);
    else this.go({ mode: this.#destination.mode === 'watch' ? 'play' : this.#destination.mode, seed });
    return true;
  }

  /** Goes to the workshop, or from it back to the run or puzzle that was left. */
  switchMode(): void {
    const seed = this.seed.peek();
    if (this.#destination.mode === 'workshop') {
      this.go(this.#left?.seed === seed ? this.#left.destination : { mode: 'play', seed });
      return;
    }
    const mode = this.current.peek()?.mode;
    const [map, destination] = [mode?.puzzleMap?.(), this.#destination];
    if (map) {
      // Otherwise the workshop would go back to the map that this tab last had open.
      this.address.remember({ workshop: undefined });
      this.go({ mode: 'workshop', seed, parameters: { tab: 'solve', map } });
      this.#left = { seed: this.seed.peek(), destination };
      return;
    }
    const { workshop, runDepth = 1 } = this.address.tab;
    const mapRun = mode?.isMapRun?.() ? this.address.get('run') : undefined;
    const depth = mapRun ? undefined : mode?.depth?.();
    // The workshop opens as it was left, unless play has since moved to another seed or floor.
    const isAsLeft = workshop?.seed === seed && (depth ?? runDepth) === runDepth;
    this.address.remember({ workshop: isAsLeft ? workshop : undefined, runDepth: depth ?? runDepth });
    const here = mode?.here?.();
    this.#left = here?.mode === 'play' ? { seed, destination: here } : null;
    const ofRun: Record<string, string> = mapRun ? { run: mapRun } : { depth: `${depth ?? 1}` };
    this.go({ mode: 'workshop', seed, parameters: isAsLeft ? workshop.parameters : ofRun });
  }

  focusMap(): void {
    this.#host.focus();
  }

  async openDialog(dialog: DialogName | VNode): Promise<void> {
    const page = this.current.peek()?.page;
    if (typeof dialog !== 'string') this.dialog.value = dialog;
    else if (page) {
      const { DIALOGS } = await import('./dialogs/dialogs');
      if (page === this.current.peek()?.page) this.dialog.value = h(DIALOGS[dialog], { page }) as VNode;
    }
  }

  #closeMode(): void {
    const current = this.current.peek();
    if (!current) return;
    current.mode.close();
    this.notices.modeClosed();
    this.current.value = null;
    this.dialog.value = null;
  }

  /** What the address names, with `anySeed` if it has no seed. */
  #linkedDestination(anySeed: string): Destination {
    const typed = this.address.get('seed');
    const seed = typed ? this.#readSeed(typed) : null;
    const mode = this.#readParameter('mode', (text) => readChoice('mode', text, LINKED_MODES));
    this.#checkGenerator();
    if (mode === 'workshop') return { mode: 'workshop', seed: seed ?? anySeed };
    if (mode === 'puzzle') {
      const parameters = this.address.ofMode;
      const isList = seed === null && !needsNoSeed(parameters);
      return isList ? { mode: 'puzzles', seed: anySeed } : { mode, seed: seed ?? anySeed, parameters };
    }
    if (seed === null) return { mode: 'start', seed: anySeed };
    const run = this.address.get('run');
    const { seen, watched } = this.address.tab;
    if (run && mode === 'watch') return { mode: 'watch', seed, run, from: watched };
    // A run that is left finished is no longer preferred, but its own entry still returns to it.
    if (seen && !run) this.address.remember({ run: seen });
    const hero = this.#readParameter('hero', (text) => readChoice('hero', text, HERO_NAMES));
    const difficulty = this.#readParameter('difficulty', (text) =>
      readInteger('difficulty', text, 0, MAX_DIFFICULTY),
    );
    return { mode: 'play', seed, run, hero, difficulty };
  }

  /** Where the player is now, without any request to restart. */
  #resumed(): Destination {
    return this.current.peek()?.mode.here?.() ?? this.#destination;
  }

  /** A run recovers by itself. Any other mode is reopened, unless that was just tried. */
  #workerFailed(reason: string): void {
    const isRun = this.current.peek()?.mode.here?.()?.mode === 'play';
    if (!isRun && performance.now() - this.#restartedAt > RESTART_GAP_MS) {
      this.#restartedAt = performance.now();
      this.notices.show({ level: 'info', topic: 'worker', text: `${reason} It has been restarted.` });
      this.go(this.#resumed());
    } else {
      this.notices.show({ level: 'error', topic: 'worker', text: reason, buttons: RELOAD });
    }
  }

  /** Undefined if the link has no such parameter, or has a bad one, which the player is told. */
  #readParameter<Value>(name: string, read: (text: string) => Value): Value | undefined {
    const text = this.address.get(name);
    if (text === undefined) return undefined;
    const value = attempt(() => read(text));
    if (value.ok) return value.value;
    this.notices.show({ level: 'warning', ofMode: true, text: `In the link, ${value.reason}` });
    return undefined;
  }

  /** A link that holds its own map does not depend on the generator. */
  #checkGenerator(): void {
    const version = this.#readParameter('generator', (text) => readInteger('generator', text, 1, 9999));
    if (version === undefined || version === GENERATOR_VERSION || this.address.get('map')) return;
    const text = `The link was made with version ${version} of the generator. This is version ${GENERATOR_VERSION}, so its sender saw another floor.`;
    this.notices.show({ level: 'warning', ofMode: true, text });
  }

  #readSeed(text: string): string | null {
    const seed = attempt(() => normaliseSeed(text));
    if (seed.ok) this.notices.withdraw('seed');
    else this.notices.show({ level: 'warning', topic: 'seed', ofMode: true, text: seed.reason });
    return seed.ok ? seed.value : null;
  }

  #showAddress(destination: Destination): void {
    if (destination.mode !== 'workshop') this.#left = null;
    const { mode, seed } = destination;
    if (mode === 'start' || mode === 'puzzles') this.address.remember({ seed });
    // From here on the address holds the workshop's parameters, so opening it again must not restore these.
    this.#destination = mode === 'workshop' ? { mode, seed } : destination;
    this.seed.value = seed;
    if (mode === 'workshop') this.address.enter(seed, mode, destination.parameters ?? this.address.ofMode);
    else if (mode === 'start') this.address.enter(null, null);
    else if (mode === 'puzzles') this.address.enter(null, 'puzzle');
    else if (mode === 'puzzle') {
      const { parameters = {} } = destination;
      const isOfSeed = parameters.grade || !needsNoSeed(parameters);
      this.address.enter(isOfSeed ? seed : null, mode, parameters);
    } else if (mode === 'watch') this.address.enter(seed, mode, { run: destination.run });
    else if (mode === 'play') this.address.enter(seed, null, this.#parametersOf(destination));
  }

  /** A hero or difficulty is written only where the link had one, so that a plain seed stays a plain address. */
  #parametersOf({ run, hero, difficulty }: RunRequest): Record<string, string> {
    const linked = Object.entries({ hero, difficulty }).flatMap(([name, value]) =>
      value !== undefined && name in this.address.ofMode ? [[name, `${value}`]] : [],
    );
    return { ...Object.fromEntries(linked), ...(run && { run }) };
  }

  #lend(board: Board): Page {
    const { connection, address, notices, settings, seed, dialog } = this;
    return {
      connection,
      unsaved: this.#unsaved,
      board,
      address,
      notices,
      settings,
      seed,
      dialog,
      whyNo3d: this.#host.whyNo3d,
      openDialog: (dialog) => this.openDialog(dialog),
      closeDialog: () => {
        this.dialog.value = null;
      },
      changeSettings: (changes) => this.#kept.change(changes),
      go: (destination) => this.go(destination),
      showSeed: (shown) => this.#showAddress({ ...this.#destination, seed: shown }),
      switchMode: () => this.switchMode(),
      copyLink: () => copyLink(this, this.current.peek()?.mode),
      perform: (action) => this.#perform(action, PLAIN_PRESS),
      pointAt: (cell) => this.current.peek()?.controls.pointAt(cell),
    };
  }

  #perform(action: InputAction, press: KeyPress): boolean {
    if (action !== 'help' && action !== 'codex')
      return this.current.peek()?.controls.perform(action, press) ?? false;
    this.openDialog(action);
    return true;
  }

  #report(event: PromiseRejectionEvent): void {
    // The connection has already reported the dead worker.
    if (event.reason instanceof WorkerFailure) event.preventDefault();
    else
      this.notices.show({
        level: 'error',
        topic: 'fault',
        text: `Something went wrong: ${event.reason}`,
        buttons: RELOAD,
      });
  }
}

/** Whether the puzzle mode's parameters name something that needs no seed. */
function needsNoSeed({ lesson, map, fight }: Readonly<Record<string, string>>): boolean {
  return Boolean(lesson || map || fight);
}
