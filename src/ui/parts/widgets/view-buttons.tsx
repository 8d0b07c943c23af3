import type { JSX } from 'preact';
import type { Page } from '../../page/mode';
import { ActionButton } from './action-button';

export function ViewButtons({ page }: { page: Page }): JSX.Element {
  const isFlat = page.board.element.classList.contains('text-board');
  return (
    <div class="row view-buttons" role="toolbar" aria-label="View">
      {!isFlat && <ActionButton page={page} action="turnLeft" icon="turnLeft" />}
      {!isFlat && <ActionButton page={page} action="turnRight" icon="turnRight" />}
      {!isFlat && (
        <ActionButton page={page} action="topDown" icon="topDown" pressed={page.settings.value.topDown} />
      )}
      <ActionButton page={page} action="zoomIn" icon="zoomIn" />
      <ActionButton page={page} action="zoomOut" icon="zoomOut" />
      <ActionButton page={page} action="recentre" icon="recentre" />
    </div>
  );
}
