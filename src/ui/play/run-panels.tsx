import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { NO_CELL } from '../../shared/grid/grid';
import type { View } from '../../shared/protocol/view';
import type { Page } from '../mode';
import { RecentLog } from './log';
import { Minimap } from './minimap';
import type { LogLine } from './run-display';
import { GhostList, HeroStatus, MonsterList } from './status';
import './hud.css';
import './status.css';
import './dialogs.css';
import './hud-small.css';

interface RunPanelsProps {
  readonly page: Page;
  readonly view: View;
  readonly log: readonly LogLine[];
  readonly losing?: number;
  readonly gaining?: number;
  readonly onExamine?: (cell: number) => void;
  /** Goes along the top. */
  readonly hint?: ComponentChildren;
  /** Goes under the map. */
  readonly aside?: ComponentChildren;
  /** Goes along the bottom. */
  readonly children: ComponentChildren;
}

/** The panels that describe a run, whether it is being played or watched. */
export function RunPanels({
  page,
  view,
  log,
  losing,
  gaining,
  onExamine,
  hint,
  aside,
  children,
}: RunPanelsProps): JSX.Element {
  const { board } = page;
  const turns = useSignal(board.viewpoint.turns);
  useEffect(
    () =>
      board.onViewpointChange(() => {
        turns.value = board.viewpoint.turns;
      }),
    [board, turns],
  );

  function lookAt(cell: number): void {
    if (cell === NO_CELL) return;
    board.viewpoint.follow(null);
    board.viewpoint.centre(cell);
  }

  return (
    <div class="hud">
      <div class="hud-left">
        <HeroStatus page={page} view={view} losing={losing} gaining={gaining} />
        <MonsterList view={view} onExamine={onExamine} />
        {view.ghosts.length > 0 && <GhostList view={view} />}
        {hint}
      </div>
      <div class="hud-right">
        {page.settings.value.minimap && <Minimap view={view} turns={turns.value} onPick={lookAt} />}
        {aside}
      </div>
      <div class="hud-bottom">
        <RecentLog log={log} />
        {children}
      </div>
    </div>
  );
}
