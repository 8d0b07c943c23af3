import { isDeepStrictEqual } from 'node:util';
import { type Step, wholeViewAt } from '../src/shared/protocol/recording';
import { accepted, attempt } from '../src/shared/refusal';
import { GENERATOR_VERSION } from '../src/shared/seed';
import { canonicalJson } from '../workers/digest';
import type { Document } from '../workers/formats/file';
import type { Recording } from '../workers/formats/recording';
import { type History, runDocument } from '../workers/formats/run-file';
import { takeStep, wholeStep } from '../workers/recording/recorder';
import { RULES_VERSION, Run } from '../workers/run';

export interface Verdict {
  readonly kind: 'reproduced' | 'differs' | 'otherVersion';
  readonly text: string;
}

const differs = (how: string): Verdict => ({ kind: 'differs', text: `differs at ${how}` });
const STATE_DIFFERS = differs('the end: its state is not the one that its recording ends in.');

/** Whether today's rules reproduce a recording, and end in the state that a run file holds beside it. */
export function judge({ recording, run: saved }: History): Verdict {
  const versions = otherVersionsIn(recording);
  if (versions.length === 0) return replay(recording, saved);
  if (saved && !isAtEndOf(recording, saved)) return STATE_DIFFERS;
  return {
    kind: 'otherVersion',
    text: `sound, but not replayed: it was recorded with ${versions.join(' and ')}.`,
  };
}

function otherVersionsIn({ rules, generator }: Recording): string[] {
  const versions = [
    ['rules', rules, RULES_VERSION],
    ['generator', generator, GENERATOR_VERSION],
  ] as const;
  return versions
    .filter(([, then, now]) => then !== now)
    .map(([name, then, now]) => `version ${then} of the ${name} (this is version ${now})`);
}

/** Compares only what means the same under any version of the rules. */
function isAtEndOf({ seed, hero, steps }: Recording, saved: Run): boolean {
  const { floor, status, hero: shown } = wholeViewAt(steps, steps.length - 1);
  const { state, world } = saved;
  return isDeepStrictEqual(
    [seed, hero, floor.depth, status.turn, shown.cell],
    [state.seed, saved.hero, state.depth, state.turn, world.hero.cell],
  );
}

function replay(recording: Recording, saved: Run | null): Verdict {
  const started = attempt(() => Run.start(recording));
  if (!started.ok) return differs(`turn 1: the run cannot be started. ${started.reason}`);

  const run = started.value;
  for (const [place, step] of recording.steps.entries()) {
    const { turn, depth } = run.state;
    const difference = differenceIn(run, step, place === 0);
    if (difference) return differs(`turn ${turn} (floor ${depth}, step ${place}): ${difference}`);
  }
  // Snapshots, because the hash only counts the monsters that have not yet come into play.
  if (saved && stateText(saved) !== stateText(run)) return STATE_DIFFERS;
  const commands = recording.steps.filter(({ command }) => command).length;
  return {
    kind: 'reproduced',
    text: `reproduced: ${commands} commands, ${run.state.turn} turns, hash ${run.hash()}.`,
  };
}

/** Takes the step, and says how it differs from the one recorded, or null. */
function differenceIn(run: Run, recorded: Step, isFirst: boolean): string | null {
  const { command } = recorded;
  const taken = command ? takeStep(run, command) : accepted(wholeStep(run, isFirst ? run.openingCues : []));
  const what = command ? JSON.stringify(command) : 'the start';
  if (!taken.ok) return `${what} is refused. ${taken.reason}`;
  if (taken.value.hash !== recorded.hash)
    return `after ${what} the state's hash is ${taken.value.hash}, not the one recorded.`;
  // The recorded step has been through JSON, which drops undefined fields.
  const { patch, cues } = JSON.parse(JSON.stringify(taken.value));
  const [shown, expected] = [{ ...patch, cues }, { ...recorded.patch, cues: recorded.cues } as Document];
  const part = Object.keys({ ...shown, ...expected }).find(
    (name) => !isDeepStrictEqual(shown[name], expected[name]),
  );
  return part ? `after ${what} the state is the same, but not what the player sees: its "${part}".` : null;
}

function stateText(run: Run): string {
  return canonicalJson(runDocument(run.snapshot()));
}
