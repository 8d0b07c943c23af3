import type { JSX } from 'preact';
import type { Notices } from '../page/notices';
import { Button, IconButton } from '../parts/widgets/buttons';
import { ViewButtons } from '../parts/widgets/view-buttons';
import { SeedControls } from './seed-controls';
import type { Shell } from './shell';

/** All that the page shows in every mode: the corner's icons, the view's buttons, notices and dialogs. */
export function Frame({ shell }: { shell: Shell }): JSX.Element {
  const current = shell.current.value;
  return (
    <>
      <TopBar shell={shell} />
      <div class="overlays">
        {current && <current.mode.Panels key={current.id} />}
        {current?.destination.mode === 'workshop' && (
          <div class="panel view-rail">
            <ViewButtons page={current.page} />
          </div>
        )}
        <NoticeList notices={shell.notices} />
      </div>
      {shell.dialog.value}
    </>
  );
}

function TopBar({ shell }: { shell: Shell }): JSX.Element {
  const current = shell.current.value;
  const [mode, isGame] = [current?.destination.mode, current?.mode.Tools !== undefined];
  const other = mode === 'workshop' ? 'play' : 'workshop';
  return (
    <header class={isGame ? 'top-bar in-game' : 'top-bar'}>
      <SeedControls shell={shell} />
      {mode && mode !== 'start' && !isGame && (
        // A double click would switch modes twice.
        <Button icon={other} onClick={({ detail }) => detail <= 1 && shell.router.switchMode()}>
          <span>{other === 'play' ? 'Play' : 'Workshop'}</span>
        </Button>
      )}
      <Button icon="menu" onClick={() => shell.openDialog('menu')}>
        <span>Menu</span>
      </Button>
    </header>
  );
}

function NoticeList({ notices }: { notices: Notices }): JSX.Element {
  return (
    <div class="stack scrolls notices" role="status">
      {notices.shown.value.map((notice) => (
        <div
          key={notice}
          class={`panel row notice ${notice.level}`}
          role={notice.level === 'error' ? 'alert' : undefined}
        >
          <p>{notice.text}</p>
          {notice.buttons?.map(({ label, press }) => (
            <Button
              key={label}
              label={label}
              onClick={() => {
                notices.dismiss(notice);
                press();
              }}
            />
          ))}
          <IconButton icon="close" label="Dismiss" onClick={() => notices.dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
