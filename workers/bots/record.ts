import type { Family } from '../../src/shared/content/relics';
import type { Recording } from '../formats/recording';
import { originOf, stepOf, wholeStep } from '../recording/recorder';
import type { Run } from '../run';
import type { Policy } from './bot';
import { type Outcome, play } from './play';

/** Lets a bot play a new run to its end, and records it. */
export function playAndRecord(
  run: Run,
  policy: Policy,
  family?: Family,
): { outcome: Outcome; recording: Recording } {
  const steps = [wholeStep(run, run.openingCues)];
  const outcome = play(run, policy, (command, update) => steps.push(stepOf(run, command, update)), family);
  return { outcome, recording: { ...originOf(run), steps } };
}
