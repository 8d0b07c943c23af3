import type { Aim, Command, Examination, Preview } from '../../src/shared/commands';
import type { Result } from '../../src/shared/refusal';
import { type Act, commandFor, openings, options, targetsOf } from './aim';
import { execute, isOnMap, OFF_THE_MAP, type Plan, plan } from './commands';
import { examine } from './examine';
import { preview, type Trial, trial } from './preview';
import { type Scene, sceneOf } from './view';
import { imagine, type World } from './world';

/** All that can be asked at one moment of a game. It holds only a known world, so no answer tells of the unseen. */
export class Outlook {
  readonly #known: World;
  readonly scene: Scene;

  constructor(known: World, offer: readonly string[]) {
    this.#known = known;
    this.scene = sceneOf(known, offer);
  }

  plan(command: Command, traced = false): Plan {
    return plan(this.#known, command, this.scene.status.offer, traced);
  }

  preview(command: Command, traced = false): Result<Preview> {
    const route = this.plan(command, traced);
    if (typeof route === 'string') return { ok: false, reason: route };
    return { ok: true, value: preview(this.#known, command, route) };
  }

  /** Null if the command would be refused. */
  trial(command: Command): Trial | null {
    const route = this.plan(command);
    return typeof route === 'string' ? null : trial(this.#known, command, route);
  }

  aim(aim: Aim, traced = false): Result<Preview> {
    const command = this.commandFor(aim);
    return typeof command === 'string' ? { ok: false, reason: command } : this.preview(command, traced);
  }

  /** The command that pointing at a cell stands for, or why there is none. */
  commandFor(aim: Aim): Command | string {
    return isOnMap(this.#known.ground.cells, aim.cell) ? commandFor(this.#known, aim) : OFF_THE_MAP;
  }

  /** The cells at which an action or an item can be aimed this turn. */
  targets(means: Pick<Aim, 'action' | 'item'>): number[] {
    return this.scene.status.ending ? [] : targetsOf(this.#known, means);
  }

  /** Every action that can be taken this turn, from every cell within reach. */
  openings(actions?: readonly string[]): Act[] {
    return this.scene.status.ending ? [] : openings(this.#known, actions);
  }

  /** Every command that is legal now, plain moves aside. */
  options(): Command[] {
    return options(this.#known, this.scene.status.offer);
  }

  examine(cell: number, traced = false): Examination {
    return examine(this.#known, cell, traced);
  }

  /** Thinks a turn ahead: `judge` is shown how things would stand after these commands, if nothing unseen took part. */
  foresee<Verdict>(commands: readonly Command[], judge: (next: Outlook) => Verdict): Verdict {
    return imagine(this.#known, (world) => {
      for (const command of commands) {
        const route = plan(world, command, []);
        if (typeof route !== 'string') execute(world, command, route);
      }
      return judge(new Outlook(world, []));
    });
  }
}
