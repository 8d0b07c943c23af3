import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { lastDevice, usesKeys } from '../../../input/device';
import type { Page } from '../../page/mode';
import { keyOf } from '../../parts/widgets/action-button';
import { hintFor, momentOf, storyFor, type Words } from '../hints';
import type { PlayProps } from '../play-screen';

/** A hint that leaves the screen sooner than this has not been read, so it comes again. */
const READING_MS = 2000;

function wordsFor(page: Page): Words {
  return {
    click: lastDevice.value === 'touch' ? 'Tap' : 'Click',
    keys(...actions): string {
      const labels = actions.flatMap((action) => keyOf(page, action) ?? []);
      return usesKeys.value && labels.length > 0 ? ` (${labels.join(' ')})` : '';
    },
  };
}

/** One short lesson when it first matters, and any line of the premise. Neither needs dismissing. */
export function HintPanel({
  screen: { page },
  view,
  hasStory,
}: PlayProps & { hasStory: boolean }): JSX.Element {
  const hint = useMemo(() => hintFor(view, page.settings.peek().hintsSeen), [momentOf(view)]);
  const isCovered = page.dialog.value !== null;
  useEffect(() => {
    if (!hint || isCovered) return;
    const timer = setTimeout(() => {
      page.changeSettings({ hintsSeen: [...new Set(page.settings.peek().hintsSeen).add(hint.name)] });
    }, READING_MS);
    return () => clearTimeout(timer);
  }, [page, hint, isCovered]);

  const story = hasStory && storyFor(view);
  return (
    <div class="hint" role="status">
      {story && <p class="shaded story accent">{story}</p>}
      {hint && <p class="shaded">{hint.text(view, wordsFor(page))}</p>}
    </div>
  );
}
