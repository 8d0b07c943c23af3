import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { NO_CELL } from '../../../shared/grid/grid';
import { foesOf } from '../../../shared/protocol/view';
import { IconButton } from '../../parts/widgets/buttons';
import { ViewButtons } from '../../parts/widgets/view-buttons';
import { foeAt } from '../play-state';
import type { RunProps } from '../run-screen';
import { ClearArea } from './clear-area';
import { HeroStatus } from './hero-status';
import { RecentLog } from './log';
import { Minimap } from './minimap';
import { MonsterList } from './monster-list';
import './layout.css';
import './status.css';
import './messages.css';
import './action-bar.css';

/** Whether the foes, the last lines of the log and the view's buttons are on show. */
export const isDrawerOpen = signal(false);

interface RunPanelsProps extends RunProps {
  /** These go beside the board, and at its foot. */
  readonly aside?: ComponentChildren;
  readonly offers?: ComponentChildren;
  /** These take their own places in the grid of layout.css. */
  readonly children: ComponentChildren;
}

/** The panels that describe a run, whether it is being played or watched. */
export function RunPanels({ screen, view, aside, offers, children }: RunPanelsProps): JSX.Element {
  const { page, state, display } = screen;
  const { board } = page;
  const isOpen = isDrawerOpen.value;
  // A foe that is pointed at is lit on the board, in the list and in the log.
  const pointed = state.question.value.cell;
  const lit = foeAt(view, pointed);
  const ringed = lit === undefined ? NO_CELL : pointed;
  useLayoutEffect(() => {
    if (ringed !== NO_CELL) board.showOverlay('lit', { outlines: [{ cells: [ringed], ink: 'cursor' }] });
    return () => board.showOverlay('lit', null);
  }, [board, ringed]);

  function pointTo(id: number | undefined): void {
    const cell = foesOf(view).find((foe) => foe.id === id)?.cell ?? NO_CELL;
    if (cell !== NO_CELL) board.viewpoint.reveal(cell);
    state.glance(cell);
  }

  return (
    <div class="hud">
      <HeroStatus screen={screen} view={view} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section class="stack scrolls aside" aria-label="Notes" tabIndex={0}>
        {aside}
        <div class={isOpen ? 'panel drawer' : 'spoken'}>
          {isOpen && (
            <header class="field">
              <ViewButtons page={page} />
              <IconButton
                icon="close"
                label="Close the enemies and view"
                onClick={() => page.perform('drawer')}
              />
            </header>
          )}
          <MonsterList screen={screen} view={view} isOpen={isOpen} lit={lit} onPoint={pointTo} />
          <RecentLog lit={lit} onPoint={pointTo} log={display.log.value} />
        </div>
        {page.settings.value.minimap && <Minimap board={board} view={view} />}
      </section>
      <div class="stack field-of-play">
        <ClearArea board={board} />
        <div class="offers">{offers}</div>
      </div>
      {children}
    </div>
  );
}
