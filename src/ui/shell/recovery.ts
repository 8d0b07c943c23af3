import { WorkerFailure } from '../../client/connection';
import { type OnSettled, unsavedTopic } from '../../client/unsaved-runs';
import { type Notices, RELOAD } from '../page/notices';
import type { Shell } from './shell';

/** A worker that fails again within this time is not restarted, or a fault in opening would loop. */
const RESTART_GAP_MS = 90_000;

/** Reports a dead worker, and any error that nothing caught. A run replaces its own worker; any other mode is reopened. */
export function recoverFromFaults({ connection, notices, current, router }: Shell): void {
  let restartedAt = -Infinity;
  connection.onFailure((reason) => {
    const isRunOpen = current.peek()?.mode.place()?.destination.mode === 'play';
    if (!isRunOpen && performance.now() - restartedAt > RESTART_GAP_MS) {
      restartedAt = performance.now();
      notices.show({ level: 'info', topic: 'worker', text: `${reason} It has been restarted.` });
      router.reopen();
    } else notices.show({ level: 'error', topic: 'worker', text: reason, buttons: RELOAD });
  });
  window.addEventListener('unhandledrejection', (event) => {
    const text = `Something went wrong: ${event.reason}`;
    // A dead worker has been reported already.
    if (event.reason instanceof WorkerFailure) event.preventDefault();
    else notices.show({ level: 'error', topic: 'fault', text, buttons: RELOAD });
  });
}

/** Tells the player what became of the moves that storage had refused. */
export function reportSettled(notices: Notices): OnSettled {
  return ({ run }, outcome) => {
    const topic = unsavedTopic(run.id);
    const text = `The run on “${run.seed}” has changed in another tab, so the moves that could not be saved here are gone.`;
    if (outcome === 'overtaken') notices.show({ level: 'warning', topic, text });
    else notices.show({ level: 'info', topic, text: 'Saving works again, and nothing was lost.' });
  };
}
