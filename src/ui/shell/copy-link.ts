import { GENERATOR_VERSION } from '../../shared/protocol/generator';
import { TOO_LARGE_FOR_LINK } from '../../shared/protocol/workshop';
import { copyText } from '../page/clipboard';
import type { Mode, Page } from '../page/mode';

/** Copies a link that shows someone else what is on show here, or says why no link can. */
export async function copyLink(page: Pick<Page, 'address' | 'notices' | 'seed'>, mode?: Mode): Promise<void> {
  const warn = (text: string): void => page.notices.show({ level: 'warning', topic: 'link', text });
  if (mode?.isMapRun?.()) return warn('This run is on a workshop map. Copy the link to it in the workshop.');
  if (page.address.get('map') === TOO_LARGE_FOR_LINK)
    return warn('This map is too large for a link. Save it, and send the file.');

  const link = new URL(page.address.link.value);
  link.searchParams.set('seed', page.seed.value);
  const here = mode?.here?.();
  if (here?.mode === 'play') {
    link.searchParams.set('hero', `${here.hero}`);
    link.searchParams.set('difficulty', `${here.difficulty}`);
  }
  link.searchParams.set('generator', `${GENERATOR_VERSION}`);
  // Whoever gets the link should have the best view that their own browser can show.
  link.searchParams.delete('view');
  // A run or a recording is stored in this browser alone.
  link.searchParams.delete('run');
  link.searchParams.delete('mode', 'watch');
  const href = mode?.link?.() ?? link.href;
  if (await copyText(href)) page.notices.show({ level: 'info', topic: 'link', text: 'The link is copied.' });
  else warn(`The browser would not copy it. The link is ${href}`);
}
