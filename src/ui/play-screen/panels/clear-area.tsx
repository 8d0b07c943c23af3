import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Board } from '../../../render/board';

/** The empty cell of the HUD's grid. The viewpoint is told where it is, and keeps the fight inside it. */
export function ClearArea({ board }: { board: Board }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const area = element.current as HTMLDivElement;
    const measure = (): void => {
      const { left, top, right, bottom } = area.getBoundingClientRect();
      const { x, y } = board.element.getBoundingClientRect();
      board.viewpoint.setClearArea({ left: left - x, top: top - y, right: right - x, bottom: bottom - y });
    };
    const resizes = new ResizeObserver(measure);
    resizes.observe(area);
    // The observer's first call comes after the first frame, which should be framed already.
    measure();
    return () => {
      resizes.disconnect();
      board.viewpoint.setClearArea(null);
    };
  }, [board]);
  return <div ref={element} class="clear-area" />;
}
