import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Result } from '../../shared/refusal';
import type { KeptMap } from '../../shared/workshop-shelf';
import { Dialog } from '../dialog';
import type { Page } from '../mode';
import { WithDelete } from './with-delete';
import { whenOf } from './wording';
import './library.css';

/** The maps that have been edited in this browser's workshop. */
export function MapsDialog({ page, onOpen }: { page: Page; onOpen: (id: string) => void }): JSX.Element {
  const kept = useSignal<Result<KeptMap[]> | null>(null);

  async function refresh(): Promise<void> {
    kept.value = await page.connection.call(({ maps }) => maps.list());
  }

  async function remove(id: string): Promise<void> {
    const deleted = await page.connection.call(({ maps }) => maps.delete(id));
    if (deleted.ok) await refresh();
    else kept.value = deleted;
  }

  function open(id: string): void {
    page.closeDialog();
    onOpen(id);
  }

  useEffect(() => void refresh(), []);

  const maps = kept.value?.ok ? kept.value.value : null;
  return (
    <Dialog title="My maps" onClose={page.closeDialog}>
      <p class="muted">Each map that you edit is kept in this browser. Save makes a file of the open one.</p>
      {kept.value?.ok === false && <p class="bad">{kept.value.reason}</p>}
      {maps?.length === 0 && <p>None yet.</p>}
      <ul class="plain-list shelf">
        {maps?.map(({ id, title, columns, rows, editedAt }) => (
          <li key={id}>
            <div class="shelf-words">
              <strong>{title}</strong>
              <p class="muted">
                {columns}×{rows} · {whenOf(editedAt)}
              </p>
            </div>
            <fieldset class="row" aria-label={title}>
              <WithDelete onDelete={() => remove(id)}>
                <button type="button" class="primary" onClick={() => open(id)}>
                  Open
                </button>
              </WithDelete>
            </fieldset>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
