import type { Command } from '../src/shared/protocol/commands';
import type { Questions } from '../src/shared/protocol/play';
import type { Aim, Examination, Forecast, Preview } from '../src/shared/protocol/queries';
import type { Result } from '../src/shared/refusal';
import type { Run } from './run';

/** Answers the page's questions about whichever run a service has open. */
export abstract class RunQuestions implements Questions {
  protected abstract get run(): Run;

  aim(aim: Aim, traced: boolean): Result<Preview> {
    return this.run.aim(aim, traced);
  }

  preview(command: Command, traced: boolean): Result<Preview> {
    return this.run.preview(command, traced);
  }

  forecast(command: Command): Result<Forecast> {
    return this.run.forecast(command);
  }

  targets(tool: Pick<Aim, 'action' | 'item'>): number[] {
    return this.run.targets(tool);
  }

  examine(cell: number, traced: boolean): Examination {
    return this.run.examine(cell, traced);
  }
}
