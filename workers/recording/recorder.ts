import type { Level } from '../../src/shared/grid/level';
import type { Command } from '../../src/shared/protocol/commands';
import type { Cue } from '../../src/shared/protocol/cues';
import type { Step } from '../../src/shared/protocol/recording';
import type { Update } from '../../src/shared/protocol/view';
import type { Result } from '../../src/shared/refusal';
import { GENERATOR_VERSION } from '../../src/shared/seed';
import { fightDocument } from '../formats/fight';
import type { Origin } from '../formats/recording';
import { RULES_VERSION, type Run } from '../run';

export function originOf(run: Run, level?: Level): Origin {
  const { seed, ruleset } = run.state;
  const setup = {
    seed,
    hero: run.hero,
    kit: ruleset.kit,
    difficulty: ruleset.difficulty,
    isFlat: ruleset.modifiers.includes('flat') || undefined,
    level,
  };
  return { rules: RULES_VERSION, generator: GENERATOR_VERSION, ...setup };
}

export function wholeStep(run: Run, cues: readonly Cue[]): Step {
  return { command: null, hash: run.hash(), patch: run.wholeView(), cues };
}

/** Sends a command, and returns the step to record. A refused command changes nothing and is not recorded. */
export function takeStep(run: Run, command: unknown): Result<Step> {
  const update = run.send(command);
  return update.ok ? { ok: true, value: stepOf(run, command as Command, update.value) } : update;
}

/** The step for the command that the run has just taken. */
export function stepOf(run: Run, command: Command, update: Update): Step {
  const step = { command, hash: run.hash(), ...update };
  return command.type === 'enter' && run.world.floor.fight ? { ...step, fight: fightDocument(run) } : step;
}
