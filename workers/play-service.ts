import type { Aim, Command, Examination, Preview } from '../src/shared/commands';
import type { OpenedRun, PlayService, RunRequest } from '../src/shared/play';
import { attempt, type Result } from '../src/shared/refusal';
import type { Update } from '../src/shared/view';
import { Run } from './game/run';

/** The run that the page is playing. */
export class Play implements PlayService {
  #current: Run | null = null;

  async open(request: RunRequest): Promise<Result<OpenedRun>> {
    return attempt(() => {
      const career = this.#current?.career;
      const resumed = career?.seed === request.seed && !career.ending && !request.restart && !request.level;
      if (!resumed) this.#current = Run.start(request);
      return {
        update: { patch: this.#run.wholeView(), cues: resumed ? [] : this.#run.openingCues },
        resumed,
      };
    });
  }

  async send(command: Command): Promise<Result<Update>> {
    return this.#run.send(command);
  }

  aim(aim: Aim, traced: boolean): Result<Preview> {
    return this.#run.aim(aim, traced);
  }

  preview(command: Command, traced: boolean): Result<Preview> {
    return this.#run.preview(command, traced);
  }

  targets(tool: Pick<Aim, 'action' | 'item'>): number[] {
    return this.#run.targets(tool);
  }

  examine(cell: number, traced: boolean): Examination {
    return this.#run.examine(cell, traced);
  }

  get #run(): Run {
    if (!this.#current) throw new Error('No run is open.');
    return this.#current;
  }
}
