import { recordingDocument } from '../../../workers/formats/recording';
import { runDocument } from '../../../workers/formats/run-file';
import { originOf, wholeStep } from '../../../workers/recording/recorder';

/** Imports a run that was set up here into an open page, and goes to it. */
export async function loadRun(player, run) {
  const recording = recordingDocument({ ...originOf(run), steps: [wholeStep(run, [])] });
  await player.page.evaluate(
    async (text) => {
      const file = new File([text], 'run.json');
      const imported = await hexdelve.connection.call(({ library }) => library.importRun(file));
      if (!imported.ok) throw new Error(imported.reason);
      const { seed, id } = imported.value;
      await hexdelve.go({ mode: 'play', seed, run: id, again: true });
    },
    JSON.stringify(runDocument(run.snapshot(), recording)),
  );
  await player.ready();
}
