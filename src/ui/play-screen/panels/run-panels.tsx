import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { NO_CELL } from '../../../shared/grid/grid';
import type { Preview } from '../../../shared/protocol/queries';
import { foesOf, type View } from '../../../shared/protocol/view';
import type { Page } from '../../page/mode';
import { Icon } from '../../parts/widgets/icon';
import { ViewButtons } from '../../parts/widgets/view-buttons';
import { foeAt } from '../play-state';
import type { LogLine } from '../run-display';
import { ClearArea } from './clear-area';
import { GuardianBar } from './guardian-bar';
import { HeroStatus } from './hero-status';
import { RecentLog } from './log';
import { Minimap } from './minimap';
import { MonsterList } from './monster-list';
import { ParBar } from './par-bar';
import './layout.css';
import './status.css';
import './messages.css';
import './action-bar.css';
import './compact.css';

interface RunPanelsProps {
  readonly page: Page;
  readonly view: View;
  readonly log: readonly LogLine[];
  /** The cell that is pointed at. A foe there is lit on the board, in the list and in the log. */
  readonly pointed: number;
  /** A foe is pointed at in the list or the log, or with NO_CELL is no longer. */
  readonly onPoint: (cell: number) => void;
  readonly onPick?: (cell: number) => void;
  readonly onPack?: () => void;
  readonly preview?: Preview;
  /** These go above the board, beside it, and among the buttons that only look. */
  readonly above?: ComponentChildren;
  readonly aside?: ComponentChildren;
  readonly tools?: ComponentChildren;
  /** These take their own places in the grid of layout.css. */
  readonly children: ComponentChildren;
}

/** The panels that describe a run, whether it is being played or watched. */
export function RunPanels(props: RunPanelsProps): JSX.Element {
  const { page, view, log, pointed, preview, onPoint, onPick } = props;
  const { board } = page;
  const isTrayOpen = useSignal(false);
  const lit = foeAt(view, pointed);
  const ringed = lit === undefined ? NO_CELL : pointed;
  useLayoutEffect(() => {
    if (ringed !== NO_CELL) board.showOverlay('lit', { outlines: [{ cells: [ringed], ink: 'cursor' }] });
    return () => board.showOverlay('lit', null);
  }, [board, ringed]);

  function pointTo(id: number | undefined): void {
    const cell = foesOf(view).find((foe) => foe.id === id)?.cell ?? NO_CELL;
    if (cell !== NO_CELL) board.viewpoint.reveal(cell);
    onPoint(cell);
  }

  return (
    <div class="hud">
      <div class="hud-left">
        <HeroStatus page={page} view={view} preview={preview} onPack={props.onPack} />
        <MonsterList view={view} preview={preview} lit={lit} onPoint={pointTo} onPick={onPick} />
        <div class="panel slots tools" role="toolbar" aria-label="Tools">
          {props.tools}
          <button
            type="button"
            class="action tray-toggle"
            aria-pressed={isTrayOpen.value}
            onClick={() => {
              isTrayOpen.value = !isTrayOpen.value;
            }}
          >
            <Icon name="map" />
            <span>View</span>
          </button>
        </div>
      </div>
      <div class="hud-right">
        <div class={isTrayOpen.value ? 'panel tray open' : 'panel tray'}>
          {page.settings.value.minimap && <Minimap board={board} view={view} />}
          <ViewButtons page={page} />
        </div>
        {props.aside}
      </div>
      <div class="hud-top">
        <GuardianBar view={view} preview={preview} />
        <ParBar view={view} />
        {props.above}
      </div>
      <ClearArea board={board} />
      <RecentLog log={log} lit={lit} onPoint={pointTo} />
      {props.children}
    </div>
  );
}
