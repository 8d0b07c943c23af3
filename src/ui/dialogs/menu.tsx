import type { JSX } from 'preact';
import { dailySeed } from '../../shared/seed';
import { Dialog } from '../dialog';
import type { Page } from '../mode';

export function Menu({ page }: { page: Page }): JSX.Element {
  const { address, notices } = page;
  const inText = address.textView.value;

  async function copyLink(): Promise<void> {
    const link = new URL(address.link.value);
    link.searchParams.set('seed', page.seed.value);
    // Whoever gets the link should have the best view that their own browser can show.
    link.searchParams.delete('view');
    // A run or a recording is stored in this browser alone.
    link.searchParams.delete('run');
    link.searchParams.delete('mode', 'watch');
    try {
      await navigator.clipboard.writeText(link.href);
      notices.show({ level: 'info', topic: 'link', text: 'The link to this dungeon is copied.' });
    } catch {
      notices.show({
        level: 'warning',
        topic: 'link',
        text: `The browser would not copy it. The link is ${link.href}`,
      });
    }
  }

  const choices: Record<string, () => void> = {
    'Start screen': () => page.go({ mode: 'start', seed: page.seed.value }),
    Runs: () => page.openDialog('runs'),
    'Daily dungeon': () => page.go({ mode: 'play', seed: dailySeed(new Date()) }),
    'Copy link': copyLink,
    [inText ? '3D view' : 'Text view']: () => address.set({ view: inText ? null : 'text' }),
    Codex: () => page.openDialog('codex'),
    Settings: () => page.openDialog('settings'),
    Help: () => page.openDialog('help'),
  };

  return (
    <Dialog title="Menu" onClose={page.closeDialog}>
      <div class="stack">
        {Object.entries(choices).map(([label, choose]) => (
          <button
            key={label}
            type="button"
            onClick={() => {
              page.closeDialog();
              choose();
            }}
          >
            {label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
