import type { Cells } from '../../../src/shared/grid/cells';
import type { Command } from '../../../src/shared/protocol/commands';
import type { Aim, Examination, Preview } from '../../../src/shared/protocol/queries';
import type { Route } from '../../../src/shared/protocol/trace';
import { accepted, type Result } from '../../../src/shared/refusal';
import { execute } from '../rules/turn/execute';
import { type Plan, plan } from '../rules/turn/planning';
import { simulate, type World } from '../state/world';
import { type Act, commandFor, openings, options, targetsOf } from './aim';
import { examine } from './examine';
import { harmOf, preview, type Trial, trial } from './preview';
import { type ViewParts, viewOf } from './view';

/** All that a player can ask at one moment of a game. */
export class PlayerQueries {
  readonly #world: World;
  readonly #walks = new Map<number, Result<Route>>();
  #view: ViewParts | undefined;

  constructor(world: World) {
    this.#world = world;
  }

  /** Worked out when it is first asked for, which must be before the world changes. */
  get view(): ViewParts {
    this.#view ??= viewOf(this.#world);
    return this.#view;
  }

  /** The ground as the hero knows it. */
  get cells(): Cells {
    return this.#world.ground.cells;
  }

  plan(command: Command, traced = false): Plan {
    return plan(this.#world, command, {
      trace: traced,
      walks: traced ? undefined : this.#walks,
    });
  }

  preview(command: Command, traced = false): Result<Preview> {
    const route = this.plan(command, traced);
    return route.ok ? accepted(preview(this.#world, command, route.value)) : route;
  }

  /** Null if the command would be refused. */
  trial(command: Command): Trial | null {
    const route = this.plan(command);
    return route.ok ? trial(this.#world, command, route.value) : null;
  }

  /** The health that a command would cost if the turn ended with it. Null if it would be refused. */
  harm(command: Command): number | null {
    const route = this.plan(command);
    return route.ok ? harmOf(this.#world, command, route.value) : null;
  }

  aim(aim: Aim, traced = false): Result<Preview> {
    const command = this.commandFor(aim);
    return command.ok ? this.preview(command.value, traced) : command;
  }

  commandFor(aim: Aim): Result<Command> {
    return commandFor(this.#world, aim);
  }

  /** The cells at which an action or an item can be aimed this turn. */
  targets(tool: Pick<Aim, 'action' | 'item'>): number[] {
    return this.#world.run.ending ? [] : targetsOf(this.#world, tool);
  }

  /** Every action that can be taken this turn, from every cell within reach. */
  openings(actions?: readonly string[]): Act[] {
    return this.#world.run.ending ? [] : openings(this.#world, actions);
  }

  /** Every command that is legal now, plain moves aside. */
  options(): Command[] {
    return options(this.#world);
  }

  examine(cell: number, traced = false): Examination {
    return examine(this.#world, cell, traced);
  }

  /** Shows `judge` how things would stand after these commands and the monsters' turn. */
  forecast<Verdict>(commands: readonly Command[], judge: (next: PlayerQueries) => Verdict): Verdict {
    return simulate(this.#world, (world) => {
      for (const [index, command] of commands.entries()) {
        const route = index === 0 ? this.plan(command) : plan(world, command);
        if (route.ok) execute(world, command, route.value);
      }
      return judge(new PlayerQueries(world));
    });
  }
}
