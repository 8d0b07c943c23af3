import type { Result } from '../../shared/refusal';
import { copyText } from '../page/clipboard';
import type { Page } from '../page/mode';
import { hrefWith, type LinkParameters, parametersFrom } from '../page/query';

/** Copies a link, or says why there is none. It leaves out the kind of view, which is for the other browser to choose. */
export async function copyLink(
  { address, notices }: Pick<Page, 'address' | 'notices'>,
  link: Result<LinkParameters>,
): Promise<void> {
  const warn = (text: string): void => notices.show({ level: 'warning', topic: 'link', text });
  if (!link.ok) return warn(link.reason);
  const href = hrefWith(location.href, parametersFrom({ ...link.value, search: address.parameters.search }));
  if (await copyText(href)) notices.show({ level: 'info', topic: 'link', text: 'The link has been copied.' });
  else warn(`The browser would not copy it. The link is ${href}`);
}
