import { signal } from '@preact/signals';
import { type InputAction, STEPS } from '../../input/actions';
import { lastDevice } from '../../input/device';
import type { KeyPress } from '../../input/keyboard';
import type { Gestures, Pointing } from '../../input/pointer';
import type { ItemName } from '../../shared/content/items';
import { NO_CELL } from '../../shared/grid/grid';
import { directionToward, distance, neighbour, rotate } from '../../shared/grid/hex';
import type { Command } from '../../shared/protocol/commands';
import type { Aim, Preview } from '../../shared/protocol/queries';
import type { View } from '../../shared/protocol/view';
import type { Result } from '../../shared/refusal';
import { refused } from '../../shared/refusal';
import type { Page } from '../page/mode';
import { entryFor } from '../parts/content/entries';
import { choicesUnderfoot, isOnStairs, omensOf } from './choices';
import type { CommandQueue } from './command-queue';
import {
  aimAt,
  aimingOf,
  baseStage,
  enter,
  examine,
  explain,
  foeAt,
  glance,
  hover,
  IDLE,
  type PlayState,
  propose,
  refuse,
  showTargets,
  type Tool,
  tap,
  unaimedItemOf,
} from './play-state';
import type { PlayParts } from './session';
import { doorsOnOffer, foesAtHand, foesBehindDoor, isWayIn } from './surroundings';

export const ACTION_SLOTS = [
  'action1',
  'action2',
  'action3',
  'action4',
  'action5',
  'action6',
  'action7',
] as const;
export const OMEN_SLOTS: readonly InputAction[] = ['firstOmen', 'secondOmen'];

/** What each panel of a game in play is given. */
export interface PlayProps {
  readonly page: Page;
  readonly view: View;
  readonly state: PlayState;
  readonly controls: Controls;
}

type Parts = PlayParts & { readonly queue: CommandQueue };

/** Turns clicks, taps and keys into changes of the play state, and into commands. */
export class Controls {
  /** Whether the card beside the board also gives each preview in full. */
  readonly isDetailed = signal(false);
  /** How often the choices underfoot have been asked for since the last command. */
  readonly timesAsked = signal(0);
  /** The description of the ware that the player has selected. */
  readonly pickedWare = signal<string | null>(null);
  readonly #parts: Parts;
  /** The foe, if any, that the first click of a double click was on. */
  #clickedFoe: number | undefined;
  /** Whether that click entered a room. The second would then spend the first turn there. */
  #clickedWayIn = false;

  readonly gestures: Gestures = {
    hover: (pointing) => this.#hover(pointing),
    tap: (pointing) => this.#tap(pointing),
    secondary: ({ cell }) => (baseStage(this.#state).kind === 'idle' ? this.examine(cell) : this.#putAway()),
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
    else if (action === 'enterRoom') this.#enterRoom(view);
    else if (OMEN_SLOTS.includes(action)) this.#takeOmen(view, OMEN_SLOTS.indexOf(action));
    else if (action === 'choices') this.showChoices();
    else if (action === 'nextTarget') this.#nextTarget(view);
    else if (action === 'nextItem') this.#nextItem(view);
    else if (action === 'details') this.isDetailed.value = !this.isDetailed.peek();
    else if (action === 'examine') this.#toggleExamine();
    else {
      if (action === 'cancel') this.cancel();
      return false;
    }
    return true;
  }

  command(command: Command): void {
    this.#parts.queue.add(() => this.#parts.questions.preview(command, this.#traced));
  }

  /** Previews the command of a button under the pointer, or with null stops doing so. */
  preview(command: Command | null): void {
    this.#state = propose(this.#state, command);
  }

  /** Previews an item. Choosing it again puts it away, or uses it if it needs no aim. */
  chooseItem(item: string): void {
    const target = this.#view?.hero.cell ?? NO_CELL;
    if (aimingOf(this.#state)?.tool.item !== item) this.#startAiming({ item });
    else if (entryFor('item', item).aimed) this.#putAway();
    else this.command({ type: 'use', item: item as ItemName, target });
  }

  /** Shows why an input cannot be carried out. */
  refuse(reason: string): void {
    this.#state = refuse(this.#state, reason);
  }

  /** Shows the choices of the hero's cell even in a fight, and gives them the focus. */
  showChoices(): void {
    const view = this.#view;
    if (!view) return;
    this.cancel();
    this.timesAsked.value++;
    if (choicesUnderfoot(view).length > 0) return;
    const hasOmens = isOnStairs(view) && omensOf(view).length > 0;
    this.refuse(hasOmens ? 'Choose an omen to descend.' : 'There is nothing to choose here.');
  }

  pickWare(description: string): void {
    this.cancel();
    this.pickedWare.value = description;
  }

  examine(cell: number): void {
    if (this.#view) this.#state = examine(this.#state, cell);
  }

  /** A foe's row was pressed. While aiming, that counts as a tap on the foe: it previews first, and then commits. */
  pickFromList(cell: number): void {
    if (aimingOf(this.#state) && !unaimedItemOf(this.#state)) this.#tap({ cell, shift: false, by: 'touch' });
    else this.examine(cell);
  }

  glance(cell: number): void {
    this.#state = glance(this.#state, cell);
  }

  explain(tip: string | null): void {
    this.#state = explain(this.#state, tip);
  }

  cancel(): void {
    this.pickedWare.value = null;
    this.#state = enter(this.#state, IDLE);
  }

  /** Returns to idle, and previews again if the pointer is still on a foe. */
  commandDone(isNewFloor: boolean): void {
    this.cancel();
    this.timesAsked.value = 0;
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
    const targets = await this.#parts.questions.targets(tool);
    const view = this.#view;
    if (!view || aimingOf(this.#state)?.tool !== tool) return;
    this.#state = showTargets(this.#state, tool, targets);
    if (this.#state.stage.kind === 'confirming') return;
    const { pointer } = this.#state;
    const [first] = inAimingOrder(targets, view);
    const startsOnFoe = lastDevice.peek() === 'keys' && foeAt(view, first) !== undefined;
    // A click goes where the mouse is, so the preview must not leave a target that it rests on.
    const isAimed = pointer.by === 'mouse' && targets.includes(pointer.cell);
    if (!isAimed && (targets.length === 1 || startsOnFoe)) this.#parts.page.pointAt(first);
    else this.#hover(pointer);
  }

  /** Stops aiming, and previews what a click would do now. */
  #putAway(): void {
    this.cancel();
    this.#hover(this.#state.pointer);
  }

  #hover(pointing: Pointing): void {
    this.#state = hover(this.#state, pointing, this.#view);
  }

  #tap(pointing: Pointing): void {
    const view = this.#view;
    if (!view || view.status.ending || pointing.cell === NO_CELL) return;
    const item = unaimedItemOf(this.#state);
    if (item) {
      if (pointing.by === 'keys' || pointing.cell === view.hero.cell) this.chooseItem(item);
      else this.cancel();
      return;
    }
    if (pointing.repeat && this.#clickedWayIn) return;
    const foe = (pointing.repeat ? this.#clickedFoe : undefined) ?? foeAt(view, pointing.cell);
    this.#clickedFoe = foe;
    const [next, aim] = [tap(this.#state, pointing, view), aimAt(this.#state, pointing, view)];
    this.#clickedWayIn = !next && isWayIn(view.cells, pointing.cell);
    if (next) this.#state = next;
    else this.#parts.queue.add(() => this.#aimAsSeen(aim, view, foe));
  }

  /** Refuses a queued click whose meaning has since changed: a move into a wait, or a strike into a move. */
  async #aimAsSeen(aim: Aim, seen: View, foe: number | undefined): Promise<Result<Preview>> {
    const now = this.#view ?? seen;
    if (aim.cell !== seen.hero.cell && aim.cell === now.hero.cell) return refused('You are already there.');
    if (foe !== undefined && foeAt(now, aim.cell) !== foe) return refused('It is no longer there.');
    return this.#parts.questions.aim(aim, this.#traced);
  }

  #step(onScreen: number, { shift, repeat }: KeyPress, view: View): void {
    const { page, queue, questions } = this.#parts;
    const direction = rotate(onScreen, page.board.viewpoint.turns);
    if (baseStage(this.#state).kind !== 'idle') {
      const inLine = inAimingOrder(aimingOf(this.#state)?.targets ?? [], view).find(
        (cell) => directionToward(view.cells, view.hero.cell, cell) === direction,
      );
      page.pointAt(inLine ?? neighbour(view.cells, view.hero.cell, direction));
      return;
    }
    // A held key stops while a foe is near, so that it cannot attack by accident.
    if (repeat && foesAtHand(view).length > 0) return;
    const step = (): Promise<Result<Preview>> => {
      const now = this.#view ?? view;
      const cell = neighbour(now.cells, now.hero.cell, direction);
      return questions.aim({ ...aimAt(this.#state, { cell, shift }, now), step: true }, this.#traced);
    };
    queue.add(step, { repeat });
  }

  #chooseAction(view: View, slot: number): void {
    const action = view.hero.actions.at(slot);
    if (!action) return;
    if (action.unavailable) this.#state = refuse(enter(this.#state, IDLE), action.unavailable);
    else if (aimingOf(this.#state)?.tool.action === action.name) this.#putAway();
    else this.#startAiming({ action: action.name });
  }

  #nextItem({ hero }: View): void {
    const kinds = [...new Set(hero.items)];
    const next = kinds.at(kinds.indexOf(aimingOf(this.#state)?.tool.item ?? '') + 1);
    if (next) this.#startAiming({ item: next });
    else if (kinds.length > 0) this.#putAway();
    else this.refuse('Your pack is empty.');
  }

  #enterRoom(view: View): void {
    const door = doorsOnOffer(view).at(0);
    if (door === undefined) this.refuse('You are not at a shut door.');
    else this.command({ type: 'enter', door });
  }

  #takeOmen(view: View, slot: number): void {
    const omen = omensOf(view).at(slot);
    if (omen) this.command(omen.command);
    else this.refuse('There is no omen to choose now.');
  }

  #nextTarget(view: View): void {
    const targets = aimingOf(this.#state)?.targets;
    const foes = [...foesAtHand(view), ...foesBehindDoor(view)].map(({ cell }) => cell);
    const cells = inAimingOrder(targets?.length ? targets : foes, view);
    if (cells.length > 0)
      this.#parts.page.pointAt(cells[(cells.indexOf(this.#state.pointer.cell) + 1) % cells.length]);
  }

  #toggleExamine(): void {
    this.#state = enter(this.#state, this.#state.stage.kind === 'examining' ? IDLE : { kind: 'examining' });
    this.#hover(this.#state.pointer);
  }
}

/** Nearest first, but foes before empty cells, since an item may have a hundred cells in range. */
function inAimingOrder(cells: readonly number[], view: View): number[] {
  const rank = (cell: number): number => (foeAt(view, cell) === undefined ? 1 : 0);
  const away = (cell: number): number => distance(view.cells, view.hero.cell, cell);
  return cells.toSorted((one, other) => rank(one) - rank(other) || away(one) - away(other));
}
