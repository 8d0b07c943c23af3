import type { Aim, Command, Examination, Preview } from '../shared/commands';
import type { OpenedRun, RunRequest } from '../shared/play';
import type { Result } from '../shared/refusal';
import type { Update } from '../shared/view';
import type { Connection } from './connection';

/** One run, as the page talks to it. */
export class PlaySession {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  open(request: RunRequest): Promise<Result<OpenedRun>> {
    return this.#connection.call(async ({ play }) => play.open(request));
  }

  send(command: Command): Promise<Result<Update>> {
    return this.#connection.call(async ({ play }) => play.send(command));
  }

  aim(aim: Aim, traced: boolean): Promise<Result<Preview>> {
    return this.#connection.call(async ({ play }) => play.aim(aim, traced));
  }

  preview(command: Command, traced: boolean): Promise<Result<Preview>> {
    return this.#connection.call(async ({ play }) => play.preview(command, traced));
  }

  targets(tool: Pick<Aim, 'action' | 'item'>): Promise<number[]> {
    return this.#connection.call(async ({ play }) => play.targets(tool));
  }

  examine(cell: number, traced: boolean): Promise<Examination> {
    return this.#connection.call(async ({ play }) => play.examine(cell, traced));
  }
}
