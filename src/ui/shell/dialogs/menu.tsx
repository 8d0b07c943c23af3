import type { JSX } from 'preact';
import type { Mode, Page } from '../../page/mode';
import { playDaily } from '../../parts/score/daily';
import { Buttons, type Presses } from '../../parts/widgets/buttons';
import { Dialog } from '../../parts/widgets/dialog';

export function Menu({ page, mode: { Tools } }: { page: Page; mode: Mode }): JSX.Element {
  const { address } = page;
  const inText = address.textView.value;
  const whyNo3d = inText ? null : page.whyNo3d.value;

  function copyLink(): void {
    page.closeDialog();
    page.copyLink();
  }

  const choices: Presses = {
    'Start screen': () => page.go({ mode: 'start', seed: page.seed.value }),
    Runs: () => page.openDialog('runs'),
    'Feats and kits': () => page.openDialog('kits'),
    'Daily dungeon': () => playDaily(page),
    'Lessons and puzzles': () => page.go({ mode: 'puzzles', seed: page.seed.value }),
    'Copy link': copyLink,
    [inText ? '3D view' : 'Text view']: !whyNo3d && (() => address.set({ view: inText ? null : 'text' })),
    Codex: () => page.openDialog('codex'),
    Settings: () => page.openDialog('settings'),
    Help: () => page.openDialog('help'),
  };

  return (
    <Dialog title="Menu" onClose={page.closeDialog}>
      {Tools && <Tools />}
      <div class="grid">
        <Buttons of={choices} />
      </div>
      {whyNo3d && <p class="muted">This is the text view. {whyNo3d}</p>}
    </Dialog>
  );
}
