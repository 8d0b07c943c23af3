import { signal } from '@preact/signals';
import type { Pointing } from '../../input/pointer';
import { NO_CELL } from '../../shared/grid/grid';
import type { Command } from '../../shared/protocol/commands';
import type { Aim, Examination, Forecast, Preview } from '../../shared/protocol/queries';
import { foesOf, type View } from '../../shared/protocol/view';
import { type Result, refused } from '../../shared/refusal';
import { entryFor } from '../parts/content/entries';
import { isWayIn } from './surroundings';

/** The action or item that is being aimed. */
export type Tool = Pick<Aim, 'action' | 'item'>;

/** For the worker: a cell to describe, a command to preview, or an aim at a cell, which gets both. */
export interface Question {
  readonly cell: number;
  readonly aim?: Aim;
  readonly command?: Command;
  /** A first tap awaits a second on the same cell. A card stays open when the pointer leaves. */
  readonly by?: 'firstTap' | 'card';
}

export interface Answer {
  readonly aim?: Aim;
  readonly preview?: Result<Preview>;
  /** What would follow the previewed command, if there is a fight. */
  readonly forecast?: Forecast;
  readonly examination?: Examination;
}

const NO_QUESTION: Question = { cell: NO_CELL };

/** What the player is pointing at and aiming, between commands. */
export class PlayState {
  readonly tool = signal<Tool | null>(null);
  /** Where the tool can be aimed, once the worker has said. */
  readonly targets = signal<readonly number[]>([]);
  /** Whether pointing and clicking only describe cells. */
  readonly isExamining = signal(false);
  readonly question = signal(NO_QUESTION);
  /** The last answer stays until the next arrives, so that the board does not flicker. */
  readonly answer = signal<Answer>({});
  /** What the button under the pointer does. */
  readonly tip = signal<string | null>(null);
  /** The description of the ware that the player has selected. */
  readonly pickedWare = signal<string | null>(null);
  /** How often the choices underfoot have been asked for since the last command. */
  readonly timesAsked = signal(0);
  /** Whether the card beside the board also gives each preview in full. */
  readonly isDetailed = signal(false);
  pointer: Pointing = { cell: NO_CELL, shift: false, by: 'mouse' };

  get isIdle(): boolean {
    return !this.tool.value && !this.isExamining.value;
  }

  /** The outcome on show, unless the answer is a refusal. */
  get preview(): Preview | undefined {
    const { preview } = this.answer.value;
    return preview?.ok ? preview.value : undefined;
  }

  /** The chosen item, if it is one that is used where the hero stands. */
  get unaimedItem(): string | undefined {
    const item = this.tool.value?.item;
    return item && !entryFor('item', item).aimed ? item : undefined;
  }

  /** Whether the player has asked for a cell's description, rather than only pointed at it. */
  get isCardOpen(): boolean {
    return this.isExamining.value || this.question.value.by === 'card';
  }

  cancel(): void {
    this.tool.value = null;
    this.targets.value = [];
    this.isExamining.value = false;
    this.pickedWare.value = null;
    this.#stopAsking();
  }

  pickWare(description: string): void {
    this.cancel();
    this.pickedWare.value = description;
  }

  hover(pointer: Pointing, view: View | null): void {
    const { cell } = pointer;
    this.pointer = pointer;
    if (!view || view.status.ending || (cell === NO_CELL && !this.unaimedItem)) this.#stopAsking();
    else if (this.isExamining.value) this.examine(cell);
    else this.#askAbout(this.aimAt(pointer, view));
  }

  examine(cell: number): void {
    if (cell !== NO_CELL) this.question.value = { cell, by: 'card' };
  }

  /** The pointer is on a foe in the list or the log, or with NO_CELL has left it. */
  glance(cell: number): void {
    const question = this.question.value;
    if (question.by === 'firstTap' && question.cell === cell) return;
    if (this.isCardOpen) this.examine(cell);
    else if (cell !== NO_CELL) this.question.value = { cell };
    else if (!question.aim && !question.command) this.#stopAsking();
  }

  /** Previews the command of a button under the pointer, or with null stops doing so. */
  propose(command: Command | null): void {
    if (command) this.question.value = { cell: NO_CELL, command };
    else this.#stopAsking();
  }

  /** A tip replaces the reason for an earlier refusal. */
  readonly explain = (tip: string | null): void => {
    this.tip.value = tip;
    if (tip && this.answer.value.preview?.ok === false) this.answer.value = {};
  };

  /** Shows why an input cannot be carried out. */
  refuse(reason: string): void {
    this.question.value = NO_QUESTION;
    this.answer.value = { preview: refused(reason) };
  }

  /** Returns whether the tap is a command. Otherwise it asks for a preview or a description. */
  tap(pointing: Pointing, view: View): boolean {
    const [{ cell, by, repeat }, question] = [pointing, this.question.value];
    if (question.by === 'firstTap' && question.cell === cell) return true;
    const isRisky =
      view.status.threatened || !this.isIdle || foeAt(view, cell) !== undefined || isWayIn(view.cells, cell);
    // A finger cannot hover to preview. And a double click's second half lands on the hero, which would end the turn.
    const needsPreview =
      cell === view.hero.cell ? repeat || this.pointer.cell !== cell : by === 'touch' && isRisky;
    if (this.isExamining.value) this.examine(cell);
    else if (needsPreview) this.#askAbout(this.aimAt(pointing, view), 'firstTap');
    else return true;
    return false;
  }

  aimAt({ cell, shift }: Pick<Pointing, 'cell' | 'shift'>, view: View): Aim {
    const tool = this.tool.value;
    if (tool) return { cell: this.unaimedItem ? view.hero.cell : cell, ...tool };
    return shift && foeAt(view, cell) !== undefined ? { cell, action: pushOf(view) } : { cell };
  }

  #askAbout(aim: Aim, by?: Question['by']): void {
    this.question.value = { cell: aim.cell, aim, by };
  }

  #stopAsking(): void {
    this.question.value = NO_QUESTION;
    this.answer.value = {};
    this.tip.value = null;
  }
}

/** The name of the hero's action that pushes, if there is one. */
export function pushOf({ hero }: View): string | undefined {
  return hero.actions.find(({ name }) => entryFor('action', name).pushes)?.name;
}

/** The id of the foe on a cell. */
export function foeAt(view: View, cell: number): number | undefined {
  return foesOf(view).find((foe) => foe.cell === cell)?.id;
}
