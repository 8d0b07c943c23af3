import type { Signal } from '@preact/signals';
import type { PlaySession } from '../../client/play-session';
import { type InputAction, STEPS } from '../../input/actions';
import type { KeyPress } from '../../input/keyboard';
import type { Gestures, Pointing } from '../../input/pointer';
import type { ItemName } from '../../shared/content/items';
import { NO_CELL } from '../../shared/grid/grid';
import { directionToward, distance, neighbour, rotate } from '../../shared/grid/hex';
import type { Command } from '../../shared/protocol/commands';
import type { Aim, Preview } from '../../shared/protocol/queries';
import { foesOf, type View } from '../../shared/protocol/view';
import type { Result } from '../../shared/refusal';
import { entryFor } from '../entries';
import type { Page } from '../mode';
import { isOnStairs, omensOf } from './choices';
import type { CommandQueue } from './command-queue';
import {
  aimAt,
  aimingOf,
  baseStage,
  enter,
  examine,
  foeAt,
  hover,
  IDLE,
  type PlayState,
  propose,
  refuse,
  type Tool,
  tap,
} from './play-state';
import type { RunDisplay } from './run-display';

export const ACTION_SLOTS = ['action1', 'action2', 'action3', 'action4', 'action5', 'action6'] as const;
export const OMEN_SLOTS: readonly InputAction[] = ['firstOmen', 'secondOmen'];

interface Parts {
  readonly page: Page;
  readonly session: PlaySession;
  readonly display: RunDisplay;
  readonly state: Signal<PlayState>;
  readonly queue: CommandQueue;
}

/** Turns clicks, taps and keys into changes of the play state, and into commands. */
export class Controls {
  readonly #parts: Parts;
  /** The foe, if any, that the first click of a double click was on. */
  #clickedFoe: number | undefined;

  readonly gestures: Gestures = {
    hover: (pointing) => this.#hover(pointing),
    tap: (pointing) => this.#tap(pointing),
    secondary: ({ cell }) => (baseStage(this.#state).kind === 'idle' ? this.examine(cell) : this.cancel()),
  };

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  perform(action: InputAction, press: KeyPress, view: View): boolean {
    const slot = (ACTION_SLOTS as readonly InputAction[]).indexOf(action);
    if (slot >= 0) this.#chooseAction(view, slot);
    else if (STEPS.includes(action)) this.#step(STEPS.indexOf(action), press, view);
    else if (action === 'wait' || action === 'undo' || action === 'explore') this.command({ type: action });
    else if (action === 'stairs') this.command({ type: isOnStairs(view) ? 'descend' : 'stairs' });
    else if (OMEN_SLOTS.includes(action)) this.#takeOmen(view, OMEN_SLOTS.indexOf(action));
    else if (action === 'nextTarget') this.#nextTarget(view);
    else if (action === 'examine') this.#toggleExamine();
    else {
      if (action === 'cancel') this.cancel();
      return false;
    }
    return true;
  }

  command(command: Command, { dodges = false } = {}): void {
    this.#parts.queue.add(() => this.#parts.session.preview(command, this.#traced), { dodges });
  }

  /** Previews the command of a button under the pointer, or with null stops doing so. */
  preview(command: Command | null): void {
    this.#state = propose(this.#state, command);
  }

  useItem(item: string, view: View): void {
    if (entryFor('item', item).aimed) this.#startAiming({ item });
    else this.command({ type: 'use', item: item as ItemName, target: view.hero.cell });
  }

  examine(cell: number): void {
    if (this.#view) this.#state = examine(this.#state, cell);
  }

  cancel(): void {
    this.#state = enter(this.#state, IDLE);
  }

  /** Returns to idle, and previews again if the pointer is still on a foe. */
  commandDone(isNewFloor: boolean): void {
    this.cancel();
    const [{ pointer }, view] = [this.#state, this.#view];
    if (view && !isNewFloor && foeAt(view, pointer.cell) !== undefined) this.#hover(pointer);
    // The camera is about to follow the hero, so the pointer will be over another cell in a moment.
    else this.#parts.page.pointAt(NO_CELL);
  }

  get #state(): PlayState {
    return this.#parts.state.peek();
  }

  set #state(next: PlayState) {
    this.#parts.state.value = next;
  }

  get #view(): View | null {
    return this.#parts.display.view.peek();
  }

  get #traced(): boolean {
    return this.#parts.page.address.showSearch.peek();
  }

  async #startAiming(tool: Tool): Promise<void> {
    this.#state = enter(this.#state, { kind: 'aiming', tool, targets: [] });
    const targets = await this.#parts.session.targets(tool);
    if (aimingOf(this.#state)?.tool !== tool) return;
    this.#state = enter(this.#state, { kind: 'aiming', tool, targets });
    if (targets.length === 1) this.#parts.page.pointAt(targets[0]);
    else this.#hover(this.#state.pointer);
  }

  #hover(pointing: Pointing): void {
    this.#state = hover(this.#state, pointing, this.#view);
  }

  #tap(pointing: Pointing): void {
    const view = this.#view;
    if (!view || view.status.ending || pointing.cell === NO_CELL) return;
    const foe = (pointing.repeat ? this.#clickedFoe : undefined) ?? foeAt(view, pointing.cell);
    this.#clickedFoe = foe;
    const [next, aim] = [tap(this.#state, pointing, view), aimAt(this.#state, pointing, view)];
    const dodges = pointing.shift && foe === undefined;
    if (next) this.#state = next;
    else this.#parts.queue.add(() => this.#aimAsSeen(aim, view, foe), { dodges });
  }

  /** Refuses a queued click whose meaning has since changed: a move into a wait, or a strike into a move. */
  async #aimAsSeen(aim: Aim, seen: View, foe: number | undefined): Promise<Result<Preview>> {
    const now = this.#view ?? seen;
    if (aim.cell !== seen.hero.cell && aim.cell === now.hero.cell)
      return { ok: false, reason: 'You are there.' };
    if (foe !== undefined && foeAt(now, aim.cell) !== foe)
      return { ok: false, reason: 'It is no longer there.' };
    return this.#parts.session.aim(aim, this.#traced);
  }

  #step(onScreen: number, { shift, repeat }: KeyPress, view: View): void {
    const { page, queue, session } = this.#parts;
    const direction = rotate(onScreen, page.board.viewpoint.turns);
    if (baseStage(this.#state).kind !== 'idle') {
      const inLine = byNearness(aimingOf(this.#state)?.targets ?? [], view).find(
        (cell) => directionToward(view.cells, view.hero.cell, cell) === direction,
      );
      page.pointAt(inLine ?? neighbour(view.cells, view.hero.cell, direction));
      return;
    }
    // A held key stops while a foe is in sight, so that it cannot attack by accident.
    if (repeat && foesOf(view).length > 0) return;
    const step = (): Promise<Result<Preview>> => {
      const now = this.#view ?? view;
      const cell = neighbour(now.cells, now.hero.cell, direction);
      return session.aim({ ...aimAt(this.#state, { cell, shift }, now), step: true }, this.#traced);
    };
    queue.add(step, { repeat, dodges: shift && !repeat });
  }

  #chooseAction(view: View, slot: number): void {
    const action = view.hero.actions.at(slot);
    if (!action) return;
    if (action.unavailable) this.#state = refuse(enter(this.#state, IDLE), action.unavailable);
    else if (aimingOf(this.#state)?.tool.action === action.name) this.cancel();
    else this.#startAiming({ action: action.name });
  }

  #takeOmen(view: View, slot: number): void {
    const omen = omensOf(view).at(slot);
    if (omen) this.command(omen.command);
    else this.#state = refuse(this.#state, 'No omen is on offer now.');
  }

  #nextTarget(view: View): void {
    const targets = aimingOf(this.#state)?.targets;
    const cells = byNearness(targets?.length ? targets : foesOf(view).map(({ cell }) => cell), view);
    if (cells.length > 0)
      this.#parts.page.pointAt(cells[(cells.indexOf(this.#state.pointer.cell) + 1) % cells.length]);
  }

  #toggleExamine(): void {
    this.#state = enter(this.#state, this.#state.stage.kind === 'examining' ? IDLE : { kind: 'examining' });
    this.#hover(this.#state.pointer);
  }
}

function byNearness(cells: readonly number[], { cells: grid, hero }: View): number[] {
  return cells.toSorted((one, other) => distance(grid, hero.cell, one) - distance(grid, hero.cell, other));
}
