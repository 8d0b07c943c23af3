import { effect, signal, untracked } from '@preact/signals';
import { lastDevice } from '../../input/device';
import { listenFirst } from '../../input/listen-first';
import { type Gestures, PointerInput } from '../../input/pointer';
import type { Board } from '../../render/board';
import { createGpuBoard } from '../../render/gpu-board';
import type { Page } from '../page/mode';
import type { KeptSettings } from './kept-settings';

interface Owner extends Pick<Page, 'address' | 'notices' | 'dialog'> {
  readonly settings: KeptSettings;
  gestures(): Gestures;
  /** The board has been replaced by another, which is empty. */
  onChange(): void;
}

/** The name under which the settings record that the lack of a 3D view has been explained. */
const TEXT_VIEW_HINT = 'textView';

/** Keeps one board on the stage: the 3D view, or the text view when that is asked for or WebGPU is missing. */
export class BoardHost {
  board: Promise<Board>;
  /** Why the 3D view is wanted but not on show, if that is so. */
  readonly whyNo3d = signal<string | null>(null);
  readonly #stage: HTMLElement;
  readonly #owner: Owner;
  readonly #mounted = signal<Board | null>(null);

  constructor(stage: HTMLElement, owner: Owner) {
    this.#stage = stage;
    this.#owner = owner;
    let wantsText = owner.address.textView.peek();
    this.board = this.#mount(wantsText);
    effect(() => {
      if (owner.address.textView.value === wantsText) return;
      wantsText = !wantsText;
      untracked(() => this.#replace(wantsText));
    });
    this.#followPreferences();
    for (const type of ['keydown', 'keyup'] as const)
      listenFirst(type, ({ key, shiftKey }) => key === 'Shift' && owner.gestures().shiftChanged?.(shiftKey));
    stage.addEventListener('pointerdown', () => this.focus());
    // A button that kept the focus after a click would swallow Space and Enter, which play the game.
    // This comes before the button's own work, so that a dialog that it opens gives the focus back to the map.
    listenFirst('click', ({ detail, target }) => {
      const isButton = target instanceof Element && target.closest('button, input[type=checkbox]');
      if (isButton && detail > 0) this.focus();
    });
    // So would a slider or a list that was set with the pointer.
    window.addEventListener('change', ({ target }) => {
      const isSet = target instanceof Element && target.matches('select, input[type=range]');
      if (isSet && lastDevice.peek() !== 'keys') this.focus();
    });
    this.#catchDroppedFocus();
  }

  focus(): void {
    this.#stage.focus({ preventScroll: true });
  }

  /** A control that is removed while it has the focus would leave a keyboard or a screen reader nowhere. */
  #catchDroppedFocus(): void {
    let focused: Node | null = null;
    window.addEventListener('focusin', ({ target }) => {
      focused = target instanceof Node ? target : null;
    });
    new MutationObserver(() => {
      if (focused?.isConnected === false && document.activeElement === document.body) this.focus();
    }).observe(document.body, { childList: true, subtree: true });
  }

  #replace(asText: boolean): void {
    this.board = this.board.then((board) => {
      board.dispose();
      return this.#mount(asText);
    });
    this.#owner.onChange();
  }

  async #mount(asText: boolean): Promise<Board> {
    const board =
      (!asText && (await this.#createGpuBoard())) ||
      new (await import('../parts/text/text-board')).TextBoard();
    this.#stage.replaceChildren(board.element);
    new PointerInput(board, () => this.#owner.gestures());
    this.#mounted.value = board;
    return board;
  }

  async #createGpuBoard(): Promise<Board | null> {
    const { notices, settings } = this.#owner;
    const explain = (reason: string): void => {
      const text = `${reason} This is the text view, which has the whole game.`;
      notices.show({ level: 'warning', topic: 'gpu', text });
    };
    notices.withdraw('gpu');
    const created = await createGpuBoard({
      onNotice: (text) => notices.show({ level: 'info', topic: 'gpu', text }),
      onFailure: (reason) => {
        this.whyNo3d.value = reason;
        explain(reason);
        this.#replace(true);
      },
    });
    this.whyNo3d.value = created.ok ? null : created.reason;
    if (created.ok) return created.value;

    // It will be the same on every visit, so the notice comes once. After that the menu tells it.
    await settings.loaded;
    const { hintsSeen } = settings.current.peek();
    if (hintsSeen.includes(TEXT_VIEW_HINT)) return null;
    explain(created.reason);
    settings.change({ hintsSeen: [...hintsSeen, TEXT_VIEW_HINT] });
    return null;
  }

  #followPreferences(): void {
    const query = matchMedia('(prefers-reduced-motion: reduce)');
    const systemReducesMotion = signal(query.matches);
    query.addEventListener('change', () => {
      systemReducesMotion.value = query.matches;
    });
    effect(() => {
      const { quality, pace, motion, topDown } = this.#owner.settings.current.value;
      const reducedMotion = motion === 'system' ? systemReducesMotion.value : motion === 'reduced';
      document.documentElement.dataset.motion = reducedMotion ? 'reduced' : 'full';
      const covered = this.#owner.dialog.value !== null;
      this.#mounted.value?.setPreferences({ quality, pace, reducedMotion, topDown, covered });
    });
  }
}
