import type { JSX } from 'preact';
import type { Page } from '../../page/mode';
import { playDaily } from '../../parts/score/daily';
import { Dialog } from '../../parts/widgets/dialog';

export function Menu({ page }: { page: Page }): JSX.Element {
  const { address } = page;
  const inText = address.textView.value;
  const whyNo3d = inText ? null : page.whyNo3d.value;

  const choices: Record<string, () => void> = {
    'Start screen': () => page.go({ mode: 'start', seed: page.seed.value }),
    Runs: () => page.openDialog('runs'),
    'Daily dungeon': () => playDaily(page),
    'Lessons and puzzles': () => page.go({ mode: 'puzzles', seed: page.seed.value }),
    'Copy link': page.copyLink,
    ...(!whyNo3d && {
      [inText ? '3D view' : 'Text view']: () => address.set({ view: inText ? null : 'text' }),
    }),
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
      {whyNo3d && <p class="muted">This is the text view. {whyNo3d}</p>}
    </Dialog>
  );
}
