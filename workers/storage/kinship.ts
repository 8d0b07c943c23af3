import type { Kinship } from '../../src/shared/protocol/library';
import type { Step } from '../../src/shared/protocol/recording';
import type { History } from '../formats/run-file';

type Played = History<{ readonly steps: readonly Step[] }>;

/** How a file's run stands to one that is here. Null unless one of them went through all that the other did. */
export function kinshipOf(file: Played, here: Played): Kinship | null {
  const [theirs, ours] = [hashesOf(file), hashesOf(here)];
  if (theirs.some((hash, place) => place < ours.length && hash !== ours[place])) return null;
  if (theirs.length !== ours.length) return theirs.length < ours.length ? 'earlier' : 'later';
  // A file can restore the state of a run that is here only as a recording, or whose saves are damaged.
  const addsState = file.run && !file.run.state.ending && file.run.hash() !== here.run?.hash();
  return addsState ? null : 'same';
}

/** Resuming a run can add a whole view, which is no play. */
function hashesOf({ recording: { steps } }: Played): string[] {
  return steps.filter(({ command }, place) => place === 0 || command).map(({ hash }) => hash);
}
