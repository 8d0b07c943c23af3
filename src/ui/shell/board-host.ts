import { effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { type Gestures, PointerInput } from '../../input/pointer';
import type { Board } from '../../render/board';
import { createGpuBoard } from '../../render/gpu-board';
import type { Settings } from '../../shared/protocol/settings';
import { openDialogCount } from '../dialog';
import type { Address } from './address';
import type { Notices } from './notices';

interface Owner {
  readonly address: Address;
  readonly notices: Notices;
  readonly settings: ReadonlySignal<Settings>;
  gestures(): Gestures;
  /** The board has been replaced by another, which is empty. */
  onChange(): void;
}

/** Keeps one board on the stage: the 3D view, or the text view when that is asked for or WebGPU is missing. */
export class BoardHost {
  board: Promise<Board>;
  readonly #stage: HTMLElement;
  readonly #owner: Owner;
  readonly #mounted = signal<Board | null>(null);
  readonly #systemReducesMotion = signal(false);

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
    for (const type of ['keydown', 'keyup'] as const) {
      window.addEventListener(
        type,
        (event) => event.key === 'Shift' && owner.gestures().shiftChanged?.(event.shiftKey),
      );
    }
    stage.addEventListener('pointerdown', () => this.focus());
    // A button that kept the focus after a click would swallow Space and Enter, which play the game.
    // This comes before the button's own work, so that a dialog that it opens gives the focus back to the map.
    window.addEventListener(
      'click',
      ({ detail, target }) => {
        const clicked =
          detail > 0 && target instanceof Element && target.closest('button, input[type=checkbox]');
        if (clicked) this.focus();
      },
      { capture: true },
    );
  }

  focus(): void {
    this.#stage.focus({ preventScroll: true });
  }

  #replace(asText: boolean): void {
    const old = this.board;
    this.board = old.then((board) => {
      board.dispose();
      return this.#mount(asText);
    });
    this.#owner.onChange();
  }

  async #mount(asText: boolean): Promise<Board> {
    const board =
      (!asText && (await this.#createGpuBoard())) || new (await import('../text/text-board')).TextBoard();
    this.#stage.replaceChildren(board.element);
    new PointerInput(board, () => this.#owner.gestures());
    this.#mounted.value = board;
    return board;
  }

  async #createGpuBoard(): Promise<Board | null> {
    const { notices } = this.#owner;
    const explain = (reason: string): void => {
      notices.show({
        level: 'warning',
        topic: 'gpu',
        text: `${reason} This is the text view, which has the whole game.`,
      });
    };
    notices.withdraw('gpu');
    const created = await createGpuBoard({
      onNotice: (text) => notices.show({ level: 'info', topic: 'gpu', text }),
      onFailure: (reason) => {
        explain(reason);
        this.#replace(true);
      },
    });
    if (!created.ok) explain(created.reason);
    return created.ok ? created.value : null;
  }

  #followPreferences(): void {
    const query = matchMedia('(prefers-reduced-motion: reduce)');
    const read = (): void => {
      this.#systemReducesMotion.value = query.matches;
    };
    query.addEventListener('change', read);
    read();
    effect(() => {
      const { quality, pace, motion, topDown } = this.#owner.settings.value;
      const reducedMotion = motion === 'system' ? this.#systemReducesMotion.value : motion === 'reduced';
      document.documentElement.dataset.motion = reducedMotion ? 'reduced' : 'full';
      const covered = openDialogCount.value > 0;
      this.#mounted.value?.setPreferences({ quality, pace, reducedMotion, topDown, covered });
    });
  }
}
