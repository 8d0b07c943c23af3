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
import { ShelfRow } from '../../parts/library/shelf-row';
import { endingText, importOf, progressOf, whenOf } from '../../parts/library/wording';
import { ScoreLists } from '../../parts/score/score-lists';
import { editionNote } from '../../parts/score/wording';
import { FileButton } from '../../parts/widgets/buttons';
import { Dialog } from '../../parts/widgets/dialog';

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

  function row(run: RunSummary): JSX.Element {
    const { id, seed, hero, ending, canResume } = run;
    const isCurrent = canResume && id === shelf.value?.inPlay;
    const atEnd = { run: id, position: Number.MAX_SAFE_INTEGER, pace: 1, isPlaying: false };
    const presses = {
      Resume: isCurrent ? page.closeDialog : canResume && (() => page.go({ mode: 'play', seed, run: id })),
      Ending: ending && (() => page.go({ mode: 'watch', seed, run: id, from: atEnd })),
      Watch: () => page.go({ mode: 'watch', seed, run: id }),
      Export: () => save(run),
      Restart: isCurrent && (() => page.go({ mode: 'play', ...restartOf(run) })),
    };
    const onDelete = !isCurrent && (() => remove(run));
    return (
      <ShelfRow key={id} label={`The run on ${seed}`} presses={presses} primary="Resume" onDelete={onDelete}>
        <Portrait look={entryFor('unit', hero).look} />
        <RunFacts run={run} isCurrent={isCurrent} />
      </ShelfRow>
    );
  }

  useEffect(() => void refresh([]), []);

  const { runs, scores, storage } = shelf.value ?? {};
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
      <ul class="plain-list shelf">{runs?.map(row)}</ul>
    </Dialog>
  );
}

function RunFacts({ run, isCurrent }: { run: RunSummary; isCurrent: boolean }): JSX.Element {
  const { seed, ending, merits, isMap } = run;
  const tone = ending && (ending.result === 'won' ? 'good' : 'bad');
  const score =
    ending && merits && !isMap && `Score ${scoreOf({ ...run, merits }).total}${editionNote(merits)} · `;
  return (
    <div class="shelf-words">
      <strong>{seed}</strong>
      <p>{progressOf(run)}</p>
      <p class="muted">
        <span class={tone ?? undefined}>{isCurrent ? 'Playing now' : endingText(run)}</span> · {score}
        {run.isSetAside && 'Imported '}
        <time>{whenOf(run.playedAt)}</time>
      </p>
    </div>
  );
}
