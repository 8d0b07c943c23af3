import type { JSX } from 'preact';
import type { Mode, Page } from '../../page/mode';
import { playDaily } from '../../parts/score/daily';
import { Buttons, type Presses } from '../../parts/widgets/buttons';
import { Dialog } from '../../parts/widgets/dialog';

export function Menu({ page, mode: { Tools } }: { page: Page; mode: Mode }): JSX.Element {
  const { address } = page;
  const inText = address.textView.value;
  const whyNo3d = inText ? null : page.whyNo3d.value;
  const closing = (choose: () => void) => (): void => {
    page.closeDialog();
    choose();
  };

  const choices: Presses = {
    'Start screen': closing(() => page.go({ mode: 'start', seed: page.seed.value })),
    Runs: closing(() => page.openDialog('runs')),
    'Feats and kits': closing(() => page.openDialog('kits')),
    'Daily dungeon': closing(() => playDaily(page)),
    'Lessons and puzzles': closing(() => page.go({ mode: 'puzzles', seed: page.seed.value })),
    'Copy link': closing(page.copyLink),
    [inText ? '3D view' : 'Text view']:
      !whyNo3d && closing(() => address.set({ view: inText ? null : 'text' })),
    Codex: closing(() => page.openDialog('codex')),
    Settings: closing(() => page.openDialog('settings')),
    Help: closing(() => page.openDialog('help')),
  };

  return (
    <Dialog title="Menu" onClose={page.closeDialog}>
      {Tools && <Tools />}
      <div class="menu">
        <Buttons of={choices} />
      </div>
      {whyNo3d && <p class="muted">This is the text view. {whyNo3d}</p>}
    </Dialog>
  );
}
