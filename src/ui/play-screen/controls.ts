import { ACTION_NAMES, type InputAction, STEPS } from '../../input/actions';
import { lastDevice } from '../../input/device';
import type { KeyPress } from '../../input/keyboard';
import type { Gestures, Pointing } from '../../input/pointer';
import type { ItemName } from '../../shared/content/items';
import { NO_CELL } from '../../shared/grid/grid';
import { directionToward, distance, neighbour, rotate } from '../../shared/grid/hex';
import type { Command } from '../../shared/protocol/commands';
import type { Aim, Preview } from '../../shared/protocol/queries';
import type { View } from '../../shared/protocol/view';
import { type Result, refused } from '../../shared/refusal';
import { choicesUnderfoot, isOnStairs, omensOf } from './choices';
import type { PlayScreen } from './play-screen';
import { foeAt, type PlayState, type Tool } from './play-state';
import { doorsOnOffer, foesAtHand, foesBehindDoor, isWayIn } from './surroundings';

export const ACTION_SLOTS = ACTION_NAMES.filter((name) => /^action\d$/.test(name));
export const OMEN_SLOTS: readonly InputAction[] = ['firstOmen', 'secondOmen'];

/** Turns clicks, taps and keys into changes of the play state, and into commands. */
export class Controls {
  readonly #screen: PlayScreen;
  readonly #state: PlayState;
  /** The foe, if any, that the first click of a double click was on. */
  #clickedFoe: number | undefined;
  /** Whether that click entered a room. The second would then spend the first turn there. */
  #clickedWayIn = false;

  readonly gestures: Gestures = {
    hover: (pointing) => this.#state.hover(pointing, this.#screen.view),
    tap: (pointing) => this.#tap(pointing),
    secondary: ({ cell }) => (this.#state.isIdle ? this.#state.examine(cell) : this.#putAway()),
  };

  constructor(screen: PlayScreen) {
    this.#screen = screen;
    this.#state = screen.state;
  }

  perform(action: InputAction, press: KeyPress, view: View): boolean {
    const { isDetailed } = this.#state;
    if (ACTION_SLOTS.includes(action)) this.#chooseAction(view, ACTION_SLOTS.indexOf(action));
    else if (STEPS.includes(action)) this.#step(STEPS.indexOf(action), press, view);
    else if (action === 'wait' || action === 'undo' || action === 'explore') this.command({ type: action });
    else if (action === 'stairs') this.command({ type: isOnStairs(view) ? 'descend' : 'stairs' });
    else if (action === 'enterRoom') this.#enterRoom(view);
    else if (OMEN_SLOTS.includes(action)) this.#takeOmen(view, OMEN_SLOTS.indexOf(action));
    else if (action === 'choices') this.showChoices(view);
    else if (action === 'nextTarget') this.#nextTarget(view);
    else if (action === 'nextItem') this.#nextItem(view);
    else if (action === 'details') isDetailed.value = !isDetailed.peek();
    else if (action === 'examine') this.#toggleExamine();
    else {
      if (action === 'cancel') this.#state.cancel();
      return false;
    }
    return true;
  }

  command(command: Command): void {
    const screen = this.#screen;
    screen.queue.add(() => screen.questions.preview(command, screen.isTraced));
  }

  /** Previews an item. Choosing it again puts it away, or uses it if it needs no aim. */
  chooseItem(item: string, { hero }: View): void {
    if (this.#state.tool.peek()?.item !== item) this.#startAiming({ item });
    else if (this.#state.unaimedItem)
      this.command({ type: 'use', item: item as ItemName, target: hero.cell });
    else this.#putAway();
  }

  /** Shows the choices of the hero's cell even in a fight, and gives them the focus. */
  showChoices(view: View): void {
    this.#state.cancel();
    this.#state.timesAsked.value++;
    if (choicesUnderfoot(view).length > 0) return;
    const hasOmens = isOnStairs(view) && omensOf(view).length > 0;
    this.#state.refuse(hasOmens ? 'Choose an omen to descend.' : 'There is nothing to choose here.');
  }

  /** A foe's row was pressed. While aiming, that counts as a tap on the foe: it previews first, and then commits. */
  pickFromList(cell: number): void {
    if (this.#state.tool.peek() && !this.#state.unaimedItem) this.#tap({ cell, shift: false, by: 'touch' });
    else this.#state.examine(cell);
  }

  /** Returns to idle after a command, and previews again if the pointer is still on a foe. */
  reset(isNewFloor: boolean): void {
    const { view, page } = this.#screen;
    this.#state.cancel();
    this.#state.timesAsked.value = 0;
    if (view && !isNewFloor && foeAt(view, this.#state.pointer.cell) !== undefined) this.#pointAgain();
    // The camera is about to follow the hero, so the pointer will be over another cell in a moment.
    else page.pointAt(NO_CELL);
  }

  async #startAiming(tool: Tool): Promise<void> {
    const state = this.#state;
    state.cancel();
    state.tool.value = tool;
    const targets = await this.#screen.questions.targets(tool);
    const { view, page } = this.#screen;
    if (!view || state.tool.peek() !== tool) return;
    state.targets.value = targets;
    // A quick first tap may come before the targets, and must still await its confirmation.
    if (state.question.peek().by === 'firstTap') return;
    const [first] = inAimingOrder(targets, view);
    const startsOnFoe = lastDevice.peek() === 'keys' && foeAt(view, first) !== undefined;
    // A click goes where the mouse is, so the preview must not leave a target that it rests on.
    const isAimed = state.pointer.by === 'mouse' && targets.includes(state.pointer.cell);
    if (!isAimed && (targets.length === 1 || startsOnFoe)) page.pointAt(first);
    else this.#pointAgain();
  }

  /** Stops aiming, and previews what a click would do now. */
  #putAway(): void {
    this.#state.cancel();
    this.#pointAgain();
  }

  #pointAgain(): void {
    this.#state.hover(this.#state.pointer, this.#screen.view);
  }

  #tap(pointing: Pointing): void {
    const [{ view, queue }, state] = [this.#screen, this.#state];
    if (!view || view.status.ending || pointing.cell === NO_CELL) return;
    if (state.unaimedItem) {
      if (pointing.by === 'keys' || pointing.cell === view.hero.cell)
        this.chooseItem(state.unaimedItem, view);
      else state.cancel();
      return;
    }
    if (pointing.repeat && this.#clickedWayIn) return;
    const foe = (pointing.repeat ? this.#clickedFoe : undefined) ?? foeAt(view, pointing.cell);
    const [isCommand, aim] = [state.tap(pointing, view), state.aimAt(pointing, view)];
    this.#clickedFoe = foe;
    this.#clickedWayIn = isCommand && isWayIn(view.cells, pointing.cell);
    if (isCommand) queue.add((now) => this.#aimAsSeen(aim, view, now, foe));
  }

  /** Refuses a queued click whose meaning has since changed: a move into a wait, or a strike into a move. */
  async #aimAsSeen(aim: Aim, seen: View, now: View, foe: number | undefined): Promise<Result<Preview>> {
    if (aim.cell !== seen.hero.cell && aim.cell === now.hero.cell) return refused('You are already there.');
    if (foe !== undefined && foeAt(now, aim.cell) !== foe) return refused('It is no longer there.');
    return this.#screen.questions.aim(aim, this.#screen.isTraced);
  }

  #step(onScreen: number, { shift, repeat }: KeyPress, view: View): void {
    const { page, queue, questions, isTraced } = this.#screen;
    const direction = rotate(onScreen, page.board.viewpoint.turns);
    if (!this.#state.isIdle) {
      const inLine = inAimingOrder(this.#state.targets.peek(), view).find(
        (cell) => directionToward(view.cells, view.hero.cell, cell) === direction,
      );
      page.pointAt(inLine ?? neighbour(view.cells, view.hero.cell, direction));
      return;
    }
    // A held key stops while a foe is near, so that it cannot attack by accident.
    if (repeat && foesAtHand(view).length > 0) return;
    queue.add((now) => {
      const cell = neighbour(now.cells, now.hero.cell, direction);
      return questions.aim({ ...this.#state.aimAt({ cell, shift }, now), step: true }, isTraced);
    }, repeat);
  }

  #chooseAction(view: View, slot: number): void {
    const action = view.hero.actions.at(slot);
    if (!action) return;
    if (action.unavailable) {
      this.#state.cancel();
      this.#state.refuse(action.unavailable);
    } else if (this.#state.tool.peek()?.action === action.name) this.#putAway();
    else this.#startAiming({ action: action.name });
  }

  #nextItem({ hero }: View): void {
    const kinds = [...new Set(hero.items)];
    const next = kinds.at(kinds.indexOf(this.#state.tool.peek()?.item ?? '') + 1);
    if (next) this.#startAiming({ item: next });
    else if (kinds.length > 0) this.#putAway();
    else this.#state.refuse('Your pack is empty.');
  }

  #enterRoom(view: View): void {
    const door = doorsOnOffer(view).at(0);
    if (door === undefined) this.#state.refuse('You are not at a shut door.');
    else this.command({ type: 'enter', door });
  }

  #takeOmen(view: View, slot: number): void {
    const omen = omensOf(view).at(slot);
    if (omen) this.command(omen.command);
    else this.#state.refuse('There is no omen to choose now.');
  }

  #nextTarget(view: View): void {
    const targets = this.#state.targets.peek();
    const foes = [...foesAtHand(view), ...foesBehindDoor(view)].map(({ cell }) => cell);
    const cells = inAimingOrder(targets.length > 0 ? targets : foes, view);
    if (cells.length > 0)
      this.#screen.page.pointAt(cells[(cells.indexOf(this.#state.pointer.cell) + 1) % cells.length]);
  }

  #toggleExamine(): void {
    const wasExamining = this.#state.isExamining.peek();
    this.#state.cancel();
    this.#state.isExamining.value = !wasExamining;
    this.#pointAgain();
  }
}

/** Nearest first, but foes before empty cells, since an item may have a hundred cells in range. */
function inAimingOrder(cells: readonly number[], view: View): number[] {
  const rank = (cell: number): number => (foeAt(view, cell) === undefined ? 1 : 0);
  const away = (cell: number): number => distance(view.cells, view.hero.cell, cell);
  return cells.toSorted((one, other) => rank(one) - rank(other) || away(one) - away(other));
}
