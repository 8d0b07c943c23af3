import type { Fault, NamedFile } from '../../../shared/protocol/library';
import type { Result } from '../../../shared/refusal';
import { download } from '../../page/download';
import type { Page } from '../../page/mode';

/** Hands the player a run as a file. */
export async function exportRun(page: Page, id: string, fault?: Fault): Promise<Result<NamedFile>> {
  const file = await page.connection.call(({ library }) => library.exportRun(id, fault));
  if (file.ok) download(file.value.name, file.value.blob);
  return file;
}
