import { signal } from '@preact/signals';
import { SolverClient } from '../../../client/solver-client';
import { NO_CELL } from '../../../shared/grid/grid';
import type { Command } from '../../../shared/protocol/commands';
import type { Start } from '../../../shared/protocol/puzzle';
import type { RoomLine, Traced } from '../../../shared/protocol/solver';
import { lineOverlay, turnsIn } from '../../parts/solver/line-drawing';
import { solutionText, warningText } from '../../parts/solver/wording';
import type { Exercise } from './exercise';
import type { PracticeMode } from './practice-mode';

/** A hint that was asked for after `played` commands. Its `line` is empty until the solver has found one. */
interface Hint {
  readonly start: Start;
  readonly played: number;
  readonly line: readonly Command[];
}

/** What the solver says of an exercise. It searches when asked, so a hint fits wherever the player has got to. */
export class Adviser {
  readonly advice = signal('');
  /** Says that the puzzle is impossible, or may be. */
  readonly warning = signal('');
  readonly #practice: PracticeMode;
  #hint: Hint | null = null;

  constructor(practice: PracticeMode) {
    this.#practice = practice;
    practice.onClose(
      practice.commands.subscribe((commands) => this.#follow(commands)),
      () => this.#withdraw(),
    );
  }

  /** Finds out in the background whether the puzzle can be won at all. */
  async check(start: Start): Promise<void> {
    // It has a worker of its own, so that neither a command nor a hint cancels it.
    const checker = new SolverClient();
    this.#practice.onClose(() => checker.cancel());
    const answer = await checker.ask((service, onProgress) => service.advise(start, [], onProgress));
    if (answer.ok) this.warning.value = warningText(answer.value);
  }

  async hint(start: Start): Promise<void> {
    const commands = this.#practice.commands.peek();
    const hint = { start, played: commands.length, line: [] };
    this.#withdraw();
    this.#hint = hint;
    const line = await this.#lineFrom(start, commands);
    if (line) this.#show({ ...hint, line });
  }

  /** A way to win from the start, if there is one. A room's comes with the search that found it. */
  async solution({ kind, start, line }: Exercise): Promise<Pick<RoomLine, 'line'> & Partial<Traced>> {
    this.#withdraw();
    if (kind !== 'room') return { line: line ?? (await this.#lineFrom(start, [])) };
    const answer = await this.#practice.solver.ask((service, onProgress) =>
      service.clearRoom(start, onProgress),
    );
    if (!answer.ok) this.advice.value = answer.reason;
    return answer.ok ? answer.value : { line: null };
  }

  /** If there is none, the advice says why. */
  async #lineFrom(start: Start, commands: readonly Command[]): Promise<readonly Command[] | null> {
    const answer = await this.#practice.solver.ask((service, onProgress) =>
      service.advise(start, commands, onProgress),
    );
    if (answer.ok && answer.value.line) return answer.value.line;
    if (!answer.ok) this.advice.value = answer.reason;
    else if (answer.value.solved === false && commands.length > 0)
      this.advice.value = 'You cannot win from here. Undo or restart.';
    else this.advice.value = solutionText(answer.value);
    return null;
  }

  /** A hint lasts until its turn ends. After a walk that it did not advise, it is searched for again. */
  #follow(commands: readonly Command[]): void {
    const [hint, latest] = [this.#hint, commands.at(-1)];
    this.#withdraw();
    const isOver = this.#practice.view?.status.ending;
    if (hint?.played !== commands.length - 1 || latest?.type !== 'move' || isOver) return;
    const [advised, ...line] = hint.line;
    if (advised?.type === 'move' && advised.to === latest.to)
      this.#show({ ...hint, played: commands.length, line });
    else this.hint(hint.start);
  }

  #show(hint: Hint): void {
    this.#hint = hint;
    const [turn] = turnsIn(hint.line);
    const here = this.#practice.view?.hero.cell ?? NO_CELL;
    const steps = turn.steps.length > 0 ? [here, ...turn.steps] : [];
    const walk = steps.length > 0 ? 'Follow the line, one cell at a time' : 'Walk to the cell labelled HERE';
    const aim = turn.target === NO_CELL ? '' : ', aimed as shown';
    this.advice.value = `${turn.walks ? walk : 'Stay where you are'}. Then: ${turn.deed}${aim}.`;
    this.#practice.page.board.showOverlay('hint', lineOverlay([{ ...turn, steps }], 'HERE'));
  }

  #withdraw(): void {
    this.#hint = null;
    this.#practice.solver.cancel();
    this.advice.value = '';
    this.#practice.page.board.showOverlay('hint', null);
  }
}
