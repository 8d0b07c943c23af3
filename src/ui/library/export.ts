import type { Fault } from '../../shared/library';
import { download } from '../download';
import type { Page } from '../mode';

/** Hands the player a run as a file. Returns why it could not, or null. */
export async function exportRun(page: Page, id: string, fault?: Fault): Promise<string | null> {
  const file = await page.connection.call(({ library }) => library.exportRun(id, fault));
  if (file.ok) download(file.value.name, file.value.blob);
  return file.ok ? null : file.reason;
}
