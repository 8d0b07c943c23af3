import { signal } from '@preact/signals';
import type { PlaySession } from '../../client/play-session';
import { type InputAction, STEPS } from '../../input/actions';
import type { KeyPress } from '../../input/keyboard';
import type { Gestures, Pointing } from '../../input/pointer';
import type { ItemName } from '../../shared/content/items';
import { Terrain } from '../../shared/content/terrain';
import { terrainAt } from '../../shared/grid/cells';
import { NO_CELL } from '../../shared/grid/grid';
import { directionToward, distance, neighbour, rotate } from '../../shared/grid/hex';
import type { Command } from '../../shared/protocol/commands';
import type { Aim, Preview } from '../../shared/protocol/queries';
import { foesOf, type View } from '../../shared/protocol/view';
import type { Result } from '../../shared/refusal';
import { entryFor } from '../entries';
import type { Page } from '../mode';
import type { Attention } from './attention';
import type { Orders } from './orders';
import type { RunDisplay } from './run-display';

/** What the next click will do, when it is not simply to move or strike. */
export interface Tool {
  readonly action?: string;
  readonly item?: string;
  readonly examine?: true;
}

export const ACTION_SLOTS = ['action1', 'action2', 'action3', 'action4', 'action5', 'action6'] as const;

interface Parts {
  readonly page: Page;
  readonly session: PlaySession;
  readonly display: RunDisplay;
  readonly attention: Attention;
  readonly orders: Orders;
}

/** Turns clicks, taps and keys into previews and orders. */
export class Controls {
  readonly tool = signal<Tool | null>(null);
  /** A cell tapped once in danger, which a second tap commits to. */
  readonly tapped = signal(NO_CELL);
  readonly #parts: Parts;
  #targets: readonly number[] = [];
  #hovered: Pointing = { cell: NO_CELL, shift: false, by: 'mouse' };
  /** The foe, if any, on which the present run of quick clicks began. */
  #clickedFoe: number | undefined;

  readonly gestures: Gestures = {
    hover: (pointing) => this.#hover(pointing),
    tap: (pointing) => this.#tap(pointing),
    secondary: ({ cell }) => (this.tool.peek() ? this.choose(null) : this.#examine(cell)),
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
    else if (action === 'nextTarget') this.#nextTarget(view);
    else if (action === 'examine') this.#toggleExamine();
    else {
      if (action === 'cancel') this.choose(null);
      return false;
    }
    return true;
  }

  command(command: Command): void {
    const { orders, session, attention } = this.#parts;
    orders.give(() => session.preview(command, attention.traced));
  }

  useItem(item: string, view: View): void {
    if (entryFor('item', item).aimed) this.choose({ item });
    else this.command({ type: 'use', item: item as ItemName, target: view.hero.cell });
  }

  async choose(tool: Tool | null): Promise<void> {
    const { page, session, attention } = this.#parts;
    this.tool.value = tool;
    this.tapped.value = NO_CELL;
    this.#targets = [];
    page.board.showOverlay('targets', null);
    attention.clear();
    if (!tool || tool.examine) return;
    const targets = await session.targets(tool);
    if (this.tool.peek() !== tool) return;
    this.#targets = targets;
    page.board.showOverlay('targets', { areas: [{ cells: targets, ink: 'target' }] });
    if (targets.length === 1) page.pointAt(targets[0]);
    else this.#hover(this.#hovered);
  }

  /** Puts the tool away, and previews again if the pointer is still on a foe. */
  commandDone(): void {
    this.choose(null);
    // The camera is about to follow the hero, so the pointer will be over another cell in a moment.
    const view = this.#parts.display.view.peek();
    if (view && foeAt(view, this.#hovered.cell) !== undefined) this.#hover(this.#hovered);
    else this.#parts.page.pointAt(NO_CELL);
  }

  #hover(pointing: Pointing): void {
    const { attention, display } = this.#parts;
    const view = display.view.peek();
    this.#hovered = pointing;
    this.tapped.value = NO_CELL;
    if (!view || view.status.ending || pointing.cell === NO_CELL) attention.clear();
    else if (this.tool.peek()?.examine) attention.examine(pointing.cell);
    else attention.point(this.#aimAt(pointing, view));
  }

  #tap(pointing: Pointing): void {
    const { attention, display, orders } = this.#parts;
    const view = display.view.peek();
    if (!view || view.status.ending || pointing.cell === NO_CELL) return;
    const aim = this.#aimAt(pointing, view);
    const foe = (pointing.repeat ? this.#clickedFoe : undefined) ?? foeAt(view, pointing.cell);
    this.#clickedFoe = foe;
    if (this.tool.peek()?.examine) {
      this.#examine(pointing.cell);
    } else if (this.#needsPreview(pointing, view)) {
      this.tapped.value = pointing.cell;
      attention.point(aim);
    } else {
      orders.give(() => this.#aimAsSeen(aim, view, foe));
    }
  }

  /** Whether a tap should only show its preview: when no hover has shown one, and the result could hurt. */
  #needsPreview({ cell, by }: Pointing, view: View): boolean {
    if (this.tapped.peek() === cell) return false;
    // The second half of a double click lands on the hero who has just arrived, and would end the turn.
    if (cell === view.hero.cell) return this.#hovered.cell !== cell;
    const onFoe = foeAt(view, cell) !== undefined;
    return by === 'touch' && (view.status.threatened || this.tool.peek() !== null || onFoe);
  }

  /** A click that follows another keeps its meaning or is dropped: a move never becomes a wait, nor a strike a move. */
  async #aimAsSeen(aim: Aim, seen: View, foe: number | undefined): Promise<Result<Preview>> {
    const { display, session, attention } = this.#parts;
    const now = display.view.peek() ?? seen;
    if (aim.cell !== seen.hero.cell && aim.cell === now.hero.cell)
      return { ok: false, reason: 'You are there.' };
    if (foe !== undefined && foeAt(now, aim.cell) !== foe)
      return { ok: false, reason: 'It is no longer there.' };
    return session.aim(aim, attention.traced);
  }

  #aimAt({ cell, shift }: Pick<Pointing, 'cell' | 'shift'>, view: View): Aim {
    const tool = this.tool.peek();
    if (tool) return { cell, action: tool.action, item: tool.item };
    // Shift picks the hero's second action, which is each hero's way of pushing.
    const pushes = shift && foeAt(view, cell) !== undefined;
    return pushes ? { cell, action: view.hero.actions[1].name } : { cell };
  }

  #step(onScreen: number, { shift, repeat }: KeyPress, view: View): void {
    const { page, display, orders, session, attention } = this.#parts;
    const direction = rotate(onScreen, page.board.viewpoint.turns);
    if (this.tool.peek()) {
      const inLine = this.#byNearness(this.#targets, view).find(
        (cell) => directionToward(view.cells, view.hero.cell, cell) === direction,
      );
      page.pointAt(inLine ?? neighbour(view.cells, view.hero.cell, direction));
      return;
    }
    // A held key walks, but never fights: each blow takes a press of its own.
    if (repeat && foesOf(view).length > 0) return;
    orders.give(
      () => {
        const now = display.view.peek() ?? view;
        const cell = neighbour(now.cells, now.hero.cell, direction);
        return session.aim({ ...this.#aimAt({ cell, shift }, now), step: true }, attention.traced);
      },
      { repeat },
    );
  }

  #chooseAction(view: View, slot: number): void {
    const action = view.hero.actions.at(slot);
    if (!action) return;
    const putAway = action.unavailable !== null || this.tool.peek()?.action === action.name;
    this.choose(putAway ? null : { action: action.name });
    if (action.unavailable) this.#parts.attention.tell({ ok: false, reason: action.unavailable });
  }

  #nextTarget(view: View): void {
    const cells = this.#byNearness(
      this.#targets.length > 0 ? this.#targets : foesOf(view).map(({ cell }) => cell),
      view,
    );
    if (cells.length > 0)
      this.#parts.page.pointAt(cells[(cells.indexOf(this.#hovered.cell) + 1) % cells.length]);
  }

  #byNearness(cells: readonly number[], { cells: grid, hero }: View): number[] {
    return cells.toSorted((one, other) => distance(grid, hero.cell, one) - distance(grid, hero.cell, other));
  }

  #toggleExamine(): void {
    this.choose(this.tool.peek()?.examine ? null : { examine: true });
    this.#hover(this.#hovered);
  }

  #examine(cell: number): void {
    this.tapped.value = NO_CELL;
    if (cell !== NO_CELL && this.#parts.display.view.peek()) this.#parts.attention.examine(cell);
  }
}

/** The id of the foe on a cell. */
function foeAt(view: View, cell: number): number | undefined {
  return foesOf(view).find((foe) => foe.cell === cell)?.id;
}

export function isOnStairs({ cells, hero }: View): boolean {
  return terrainAt(cells, hero.cell) === Terrain.stairsDown;
}
