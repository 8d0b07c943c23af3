import { effect, signal } from '@preact/signals';
import type { SolverClient } from '../../client/solver-client';
import type { Board } from '../../render/board';
import { NO_CELL } from '../../shared/grid/grid';
import type { Command } from '../../shared/protocol/commands';
import type { Start } from '../../shared/protocol/puzzle';
import { lineOverlay, turnsIn } from './line-drawing';
import type { Practice } from './practice';
import { solutionText } from './wording';

/** A puzzle's hint and solution. Both are searched for when asked, so a hint fits wherever the player has got to. */
export class Adviser {
  readonly advice = signal('');
  readonly close: () => void;
  readonly #board: Board;
  readonly #solver: SolverClient;
  readonly #practice: Practice;

  constructor(board: Board, solver: SolverClient, practice: Practice) {
    this.#board = board;
    this.#solver = solver;
    this.#practice = practice;
    // Any command makes the advice out of date.
    this.close = effect(() => {
      practice.commands.value;
      return () => this.#withdraw();
    });
  }

  async hint(start: Start): Promise<void> {
    const line = await this.#lineFrom(start, this.#practice.commands.peek());
    if (!line) return;
    const [turn] = turnsIn(line);
    const steps = line.findIndex(({ type }) => type !== 'move');
    const walk = steps > 1 ? 'Step along the line' : 'Walk to the cell marked HERE';
    const aim = turn.target === NO_CELL ? '' : ', aimed as shown';
    this.advice.value = `${turn.walks ? walk : 'Stay where you are'}. Then: ${turn.deed}${aim}.`;
    const path = line.slice(0, steps).flatMap((command) => (command.type === 'move' ? command.to : []));
    const cells = [this.#practice.display.view.peek()?.hero.cell ?? NO_CELL, ...path];
    this.#board.showOverlay('hint', {
      ...lineOverlay([turn], 'HERE'),
      lines: steps > 1 ? [{ cells, ink: 'path' }] : [],
    });
  }

  async showSolution(start: Start): Promise<void> {
    const line = await this.#lineFrom(start, []);
    if (line) this.#practice.demonstrate(line);
  }

  /** If there is none, the advice says why. */
  async #lineFrom(start: Start, commands: readonly Command[]): Promise<readonly Command[] | null> {
    this.#withdraw();
    const answer = await this.#solver.ask((service, onProgress) =>
      service.advise(start, commands, onProgress),
    );
    if (answer.ok && answer.value.line) return answer.value.line;
    if (!answer.ok) this.advice.value = answer.reason;
    else if (answer.value.solved === false && commands.length > 0)
      this.advice.value = 'It cannot be won from here. Undo, or restart.';
    else this.advice.value = solutionText(answer.value);
    return null;
  }

  #withdraw(): void {
    this.#solver.cancel();
    this.advice.value = '';
    this.#board.showOverlay('hint', null);
  }
}
