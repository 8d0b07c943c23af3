import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { unsavedTopic } from '../../../client/unsaved-runs';
import type { RunSummary, Shelf } from '../../../shared/protocol/library';
import { restartOf } from '../../../shared/protocol/play';
import type { Result } from '../../../shared/refusal';
import { accepted } from '../../../shared/refusal';
import { scoreOf } from '../../../shared/score';
import { download } from '../../page/download';
import type { Page } from '../../page/mode';
import { entryFor } from '../../parts/content/entries';
import { Portrait } from '../../parts/content/portrait';
import { exportRun } from '../../parts/library/export';
import { askToPersist } from '../../parts/library/persistence';
import { WithDelete } from '../../parts/library/with-delete';
import { endingText, importOf, progressOf, whenOf } from '../../parts/library/wording';
import { ScoreLists } from '../../parts/score/score-lists';
import { editionNote } from '../../parts/score/wording';
import { Buttons, FileButton } from '../../parts/widgets/buttons';
import { Dialog } from '../../parts/widgets/dialog';
import '../../parts/library/library.css';

/** What became of an import, an export or a deletion, in words for the player. */
type Report = Result<string>;

/** Every run that this browser keeps. */
export function RunsDialog({ page }: { page: Page }): JSX.Element {
  const shelf = useSignal<Shelf | null>(null);
  const reports = useSignal<readonly Report[]>([]);
  const header = useRef<HTMLDivElement>(null);

  async function refresh(news: readonly Report[]): Promise<void> {
    shelf.value = await page.connection.call(({ library }) => library.list());
    reports.value = news;
  }

  async function importFiles(files: readonly File[]): Promise<void> {
    const news: Report[] = [];
    for (const file of files) {
      const result = await page.connection.call(({ library }) => library.importRun(file));
      if (result.ok) askToPersist();
      news.push(result.ok ? accepted(importOf(file.name, result.value)) : result);
    }
    await refresh(news);
  }

  async function remove({ id, seed }: RunSummary): Promise<void> {
    const result = await page.connection.call(({ library }) => library.deleteRun(id));
    if (result.ok) {
      page.unsaved.forget(id);
      // Whoever has just deleted a run needs no warning that it is gone.
      if (page.address.tab.seen?.id === id) page.address.remember({ seen: undefined });
      page.notices.withdraw(unsavedTopic(id));
    }
    await refresh([result.ok ? accepted(`The run on “${seed}” has been deleted.`) : result]);
    header.current?.querySelector('button')?.focus();
  }

  async function save({ id }: RunSummary): Promise<void> {
    const file = await exportRun(page, id);
    reports.value = file.ok ? [] : [file];
  }

  async function saveScores(): Promise<void> {
    const { name, blob } = await page.connection.call(({ library }) => library.exportScores());
    download(name, blob);
  }

  useEffect(() => void refresh([]), []);

  const { runs, scores, storage, inPlay } = shelf.value ?? {};
  return (
    <Dialog title="Runs" look="wide" onClose={page.closeDialog}>
      <div ref={header} class="field">
        <p class="muted">Runs are kept in this browser only. Export one to back it up or share it.</p>
        <FileButton label="Import" onPick={importFiles} />
      </div>
      <div class="run-reports" role="status">
        {storage?.ok === false && <p class="bad">{storage.reason}</p>}
        {reports.value.map((report) => (
          <p key={report} class={report.ok ? 'good' : 'bad'}>
            {report.ok ? report.value : report.reason}
          </p>
        ))}
      </div>
      {scores && <ScoreLists scores={scores} onExport={saveScores} />}
      {runs?.length === 0 && storage?.ok && <p>No runs yet. Each is saved from its first move.</p>}
      <ul class="plain-list shelf">
        {runs?.map((run) => (
          <RunRow
            key={run.id}
            page={page}
            run={run}
            isInPlay={run.id === inPlay}
            onExport={() => save(run)}
            onDelete={() => remove(run)}
          />
        ))}
      </ul>
    </Dialog>
  );
}

interface RunRowProps {
  readonly page: Page;
  readonly run: RunSummary;
  readonly isInPlay: boolean;
  readonly onExport: () => void;
  readonly onDelete: () => void;
}

function RunRow({ page, run, isInPlay, onExport, onDelete }: RunRowProps): JSX.Element {
  const { id, seed, hero, ending, merits, isMap } = run;
  const isCurrent = isInPlay && run.canResume;
  const tone = ending && (ending.result === 'won' ? 'good' : 'bad');
  const resume = (): void => {
    if (isCurrent) page.closeDialog();
    else page.go({ mode: 'play', seed, run: id });
  };
  const atEnd = { run: id, position: Number.MAX_SAFE_INTEGER, pace: 1, isPlaying: false };
  const presses = {
    Resume: run.canResume && resume,
    Ending: ending && (() => page.go({ mode: 'watch', seed, run: id, from: atEnd })),
    Watch: () => page.go({ mode: 'watch', seed, run: id }),
    Export: onExport,
    Restart: isCurrent && (() => page.go({ mode: 'play', ...restartOf(run) })),
  };
  const buttons = <Buttons of={presses} primary="Resume" />;
  return (
    <li class="row">
      <Portrait look={entryFor('unit', hero).look} />
      <div class="shelf-words">
        <strong>{seed}</strong>
        <p>{progressOf(run)}</p>
        <p class="muted">
          <span class={tone ?? undefined}>{isCurrent ? 'Playing now' : endingText(run)}</span> ·{' '}
          {ending &&
            merits &&
            !isMap &&
            `Score ${scoreOf({ ...run, merits }).total}${editionNote(merits)} · `}
          {run.isSetAside && 'Imported '}
          <time>{whenOf(run.playedAt)}</time>
        </p>
      </div>
      <fieldset class="row" aria-label={`The run on ${seed}`}>
        {isCurrent ? buttons : <WithDelete onDelete={onDelete}>{buttons}</WithDelete>}
      </fieldset>
    </li>
  );
}
