import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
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
    const result = await page.connection.call(request);
    await refresh();
    lastChange.value = result;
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
        {maps?.map(({ id, title, columns, rows, editedAt }) => (
          <ShelfRow
            key={id}
            label={title}
            presses={{ Open: () => open(id) }}
            primary="Open"
            onDelete={() => change(({ maps }) => maps.delete(id))}
          >
            <div class="shelf-words">
              <input
                type="text"
                aria-label="Name"
                value={title}
                maxLength={MAX_TITLE_LENGTH}
                onChange={({ currentTarget: { value } }) =>
                  change(({ workshop }) => workshop.rename(id, value))
                }
              />
              <p class="muted">
                {columns}×{rows} · {whenOf(editedAt)}
                {id === openId && ' · open now'}
              </p>
            </div>
          </ShelfRow>
        ))}
      </ul>
    </Dialog>
  );
}
