import type { Pointing } from '../../input/pointer';
import { NO_CELL } from '../../shared/grid/grid';
import type { Command } from '../../shared/protocol/commands';
import type { Aim, Examination, Forecast, Preview } from '../../shared/protocol/queries';
import { foesOf, type View } from '../../shared/protocol/view';
import type { Result } from '../../shared/refusal';
import { entryFor } from '../parts/content/entries';
import { isWayIn } from './surroundings';

/** The action or item that is being aimed. */
export type Tool = Pick<Aim, 'action' | 'item'>;

/** What the next click means. */
export type Stage =
  | { readonly kind: 'idle' }
  | { readonly kind: 'aiming'; readonly tool: Tool; readonly targets: readonly number[] }
  /** A first tap has previewed `cell`. A second commits to it, and pointing elsewhere resumes `previous`. */
  | { readonly kind: 'confirming'; readonly cell: number; readonly previous: Stage }
  | { readonly kind: 'examining' };

/** For the worker: an aim or a command to preview, or a cell only to describe. */
export type Question =
  | { readonly aim: Aim }
  | { readonly command: Command }
  | { readonly examine: number; readonly inPassing?: true };

export interface Answer {
  readonly aim?: Aim;
  readonly preview?: Result<Preview>;
  /** What would follow the previewed command, if there is a fight. */
  readonly forecast?: Forecast;
  readonly examination?: Examination;
}

/** What the player is doing between commands. The functions below are its transitions, and are pure. */
export interface PlayState {
  readonly stage: Stage;
  readonly pointer: Pointing;
  readonly question: Question | null;
  /** The last answer stays until the next arrives, so that the board does not flicker. */
  readonly answer: Answer;
  /** What the button under the pointer does. */
  readonly tip: string | null;
}

export const IDLE: Stage = { kind: 'idle' };
export const AT_REST: PlayState = {
  stage: IDLE,
  pointer: { cell: NO_CELL, shift: false, by: 'mouse' },
  question: null,
  answer: {},
  tip: null,
};

export function enter({ pointer }: PlayState, stage: Stage): PlayState {
  return { ...AT_REST, pointer, stage };
}

/** The targets may arrive after a quick first tap, which must still await its confirmation. */
export function showTargets(state: PlayState, tool: Tool, targets: readonly number[]): PlayState {
  const { stage } = state;
  const aiming: Stage = { kind: 'aiming', tool, targets };
  return stage.kind === 'confirming'
    ? { ...state, stage: { ...stage, previous: aiming } }
    : enter(state, aiming);
}

export function hover(state: PlayState, pointer: Pointing, view: View | null): PlayState {
  const stage = baseStage(state);
  const isOffMap = pointer.cell === NO_CELL && !unaimedItemOf(state);
  if (!view || view.status.ending || isOffMap) return { ...AT_REST, stage, pointer };
  const question =
    stage.kind === 'examining' ? { examine: pointer.cell } : { aim: aimAt(state, pointer, view) };
  return { ...state, stage, pointer, question };
}

export function examine(state: PlayState, cell: number): PlayState {
  return {
    ...state,
    stage: baseStage(state),
    question: cell === NO_CELL ? state.question : { examine: cell },
  };
}

/** The pointer is on a foe in the list or the log, or with NO_CELL has left it. A card that was asked for stays open. */
export function glance(state: PlayState, cell: number): PlayState {
  const { question, stage } = state;
  if (stage.kind === 'confirming' && stage.cell === cell) return state;
  if (isExamining(state)) return cell === NO_CELL ? state : examine(state, cell);
  if (cell !== NO_CELL)
    return { ...state, stage: baseStage(state), question: { examine: cell, inPassing: true } };
  return question && 'examine' in question ? enter(state, stage) : state;
}

/** A tip replaces the reason for an earlier refusal. */
export function explain(state: PlayState, tip: string | null): PlayState {
  return { ...state, tip, answer: tip && state.answer.preview?.ok === false ? {} : state.answer };
}

export function propose(state: PlayState, command: Command | null): PlayState {
  const stage = baseStage(state);
  return command ? { ...state, stage, question: { command } } : enter(state, stage);
}

export function refuse(state: PlayState, reason: string): PlayState {
  return { ...state, question: null, answer: { preview: { ok: false, reason } } };
}

/** The state after a tap that only asks for a preview or a description, or null if the tap is a command. */
export function tap(state: PlayState, pointing: Pointing, view: View): PlayState | null {
  const { cell, by, repeat } = pointing;
  if (state.stage.kind === 'examining') return examine(state, cell);
  if (state.stage.kind === 'confirming' && state.stage.cell === cell) return null;
  const previous = baseStage(state);
  const isRisky =
    view.status.threatened ||
    previous.kind === 'aiming' ||
    foeAt(view, cell) !== undefined ||
    isWayIn(view.cells, cell);
  // A finger cannot hover to preview. And a double click's second half lands on the hero, which would end the turn.
  const needsPreview =
    cell === view.hero.cell ? repeat || state.pointer.cell !== cell : by === 'touch' && isRisky;
  if (!needsPreview) return null;
  const question = { aim: aimAt(state, pointing, view) };
  return { ...state, stage: { kind: 'confirming', cell, previous }, question };
}

/** The stage, leaving aside a tap that awaits confirmation. */
export function baseStage({ stage }: PlayState): Stage {
  return stage.kind === 'confirming' ? stage.previous : stage;
}

export function aimingOf(state: PlayState): Extract<Stage, { kind: 'aiming' }> | null {
  const stage = baseStage(state);
  return stage.kind === 'aiming' ? stage : null;
}

/** Whether the player has asked for a cell's description, rather than only pointed at it. */
export function isExamining({ stage, question }: PlayState): boolean {
  return stage.kind === 'examining' || (question !== null && 'examine' in question && !question.inPassing);
}

export function cellInQuestion({ question }: PlayState): number {
  if (!question || 'command' in question) return NO_CELL;
  return 'aim' in question ? question.aim.cell : question.examine;
}

/** The chosen item, if it is one that is used where the hero stands. */
export function unaimedItemOf(state: PlayState): string | undefined {
  const item = aimingOf(state)?.tool.item;
  return item && !entryFor('item', item).aimed ? item : undefined;
}

export function aimAt(state: PlayState, { cell, shift }: Pick<Pointing, 'cell' | 'shift'>, view: View): Aim {
  const aiming = aimingOf(state);
  if (aiming) return { cell: unaimedItemOf(state) ? view.hero.cell : cell, ...aiming.tool };
  return shift && foeAt(view, cell) !== undefined ? { cell, action: pushOf(view) } : { cell };
}

/** The name of the hero's action that pushes, if there is one. */
export function pushOf({ hero }: View): string | undefined {
  return hero.actions.find(({ name }) => entryFor('action', name).pushes)?.name;
}

/** The id of the foe on a cell. */
export function foeAt(view: View, cell: number): number | undefined {
  return foesOf(view).find((foe) => foe.cell === cell)?.id;
}
