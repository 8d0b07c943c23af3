import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Request } from '../../../../client/connection';
import { type KeptMap, MAX_TITLE_LENGTH } from '../../../../shared/protocol/workshop-shelf';
import type { Result } from '../../../../shared/refusal';
import { ShelfRow } from '../../../parts/library/shelf-row';
import { whenOf } from '../../../parts/library/wording';
import { Dialog } from '../../../parts/widgets/dialog';
import type { Tools } from '../tools';

/** The workshop maps that this browser has stored, to open, rename or delete. */
export function MapsDialog({ bench, generatorLab }: Tools): JSX.Element {
  const { page } = bench;
  const openId = bench.map.names.value?.id;
  const kept = useSignal<Result<KeptMap[]> | null>(null);
  const lastChange = useSignal<Result<void> | null>(null);

  async function refresh(): Promise<void> {
    kept.value = await page.connection.call(({ maps }) => maps.list());
  }

  async function change(request: Request<Result<void>>): Promise<void> {
    lastChange.value = await page.connection.call(request);
    await refresh();
  }

  async function rename(id: string, title: string): Promise<void> {
    await change(({ workshop }) => workshop.rename(id, title));
    bench.map.refreshWhereabouts();
  }

  function open(id: string): void {
    page.closeDialog();
    generatorLab.reopen((workshop) => workshop.openKept(id));
  }

  useEffect(() => void refresh(), []);

  const maps = kept.value?.ok ? kept.value.value : null;
  const failure = [kept.value, lastChange.value].find((result) => result?.ok === false);
  return (
    <Dialog title="My maps" onClose={page.closeDialog}>
      <p class="muted">Each map that you edit is kept in this browser. Save writes the open map to a file.</p>
      {failure && (
        <p class="bad" role="alert">
          {failure.reason}
        </p>
      )}
      {maps?.length === 0 && <p>None yet.</p>}
      <ul class="plain-list shelf">
        {maps?.map((map) => (
          <MapRow
            key={map.id}
            map={map}
            isOpen={map.id === openId}
            onOpen={() => open(map.id)}
            onRename={(title) => rename(map.id, title)}
            onDelete={() => change(({ maps }) => maps.delete(map.id))}
          />
        ))}
      </ul>
    </Dialog>
  );
}

interface MapRowProps {
  readonly map: KeptMap;
  readonly isOpen: boolean;
  readonly onOpen: () => void;
  readonly onRename: (title: string) => void;
  readonly onDelete: () => void;
}

function MapRow({ map, isOpen, onOpen, onRename, onDelete }: MapRowProps): JSX.Element {
  const { title, columns, rows, editedAt } = map;
  const [isRenaming, setRenaming] = useState(false);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setRenaming(false);
    onRename(`${new FormData(event.currentTarget as HTMLFormElement).get('title')}`);
  }

  if (isRenaming) {
    return (
      <li class="row">
        <form class="row" onSubmit={submit}>
          <input
            ref={selectText}
            type="text"
            name="title"
            aria-label="Name"
            defaultValue={title}
            maxLength={MAX_TITLE_LENGTH}
            required
          />
          <button type="submit" class="primary">
            Done
          </button>
        </form>
      </li>
    );
  }
  return (
    <ShelfRow
      label={title}
      presses={{ Open: onOpen, Rename: () => setRenaming(true) }}
      primary="Open"
      onDelete={onDelete}
    >
      <div class="shelf-words">
        <strong>{title}</strong>
        <p class="muted">
          {columns}×{rows} · {whenOf(editedAt)}
          {isOpen && ' · open now'}
        </p>
      </div>
    </ShelfRow>
  );
}

function selectText(input: HTMLInputElement | null): void {
  input?.focus();
  input?.select();
}
