import type { JSX } from 'preact';
import type { ActionName } from '../../../shared/content/actions';

/** Strokes on a 24-unit square. Each of a hero's actions has one under its own name. */
const PATHS = {
  seed: 'M12 21v-9M12 15c-5 0-8-3-8-8 5 0 8 3 8 8zM12 12c0-5 3-8 8-8 0 5-3 8-8 8z',
  foes: 'M8 21v-4a8 8 0 1 1 8 0v4zM9 11v1M15 11v1M12 18v3',
  dice: 'M5 5h14v14H5zM9 9h.01M15 9h.01M12 12h.01M9 15h.01M15 15h.01',
  search: 'M4 18a2 2 0 1 0 .01 0M20 2a2 2 0 1 0 .01 0M6 20h8a3.5 3.5 0 0 0 0-7h-4a4.5 4.5 0 0 1 0-9h8',
  workshop: 'M4 20l9-9M10 6l4-3 7 7-3 4z',
  play: 'M7 4l13 8-13 8z',
  pause: 'M8 5v14M16 5v14',
  toStart: 'M6 5v14M19 5l-9 7 9 7z',
  toEnd: 'M18 5v14M5 5l9 7-9 7z',
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  redo: 'M16 4l5 5-5 5M21 9H10a5.5 5.5 0 0 0 0 11h3',
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'M6 6l12 12M18 6L6 18',
  turnLeft: 'M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15',
  turnRight: 'M20 4v5h-5M19.5 9A8 8 0 1 0 19.5 15',
  zoomIn: 'M12 5v14M5 12h14',
  zoomOut: 'M5 12h14',
  recentre: 'M12 7a5 5 0 1 0 .01 0M12 2v5M12 17v5M2 12h5M17 12h5',
  topDown: 'M12 3l9 5-9 5-9-5zM3 13l9 5 9-5',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  strike: 'M20 4l-1 5-9 8-3-3 8-9zM5 12l7 7M8 16l-4 4',
  shove: 'M3 12h10M9 7l5 5-5 5M17 6h4v12h-4z',
  throw: 'M3 21L16 8M14 5l7-2-2 7z',
  leap: 'M2 10h6v11h14M6 6c6-5 11 0 12 10M15 13l3 4 3-4',
  climb: 'M8 3v18M16 3v18M8 7h8M8 12h8M8 17h8',
  heave: 'M5 17C5 4 19 4 19 17M15.5 13.5L19 17l3-3.5M12 14v7M9 21h6',
  kick: 'M4 4v7l6 4h6v-4M19 9l3-2M19 13h3M19 17l3 2',
  hook: 'M15 3v12a5 5 0 0 1-10 0v-3l3 3',
  spark: 'M12 3l2 7 7 2-7 2-2 7-2-7-7-2 7-2z',
  wait: 'M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18',
  undo: 'M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-3',
  explore: 'M12 3a9 9 0 1 0 .01 0M16 8l-2.5 5.5L8 16l2.5-5.5z',
  stairs: 'M3 5h5v5h5v5h5v5h3',
  pack: 'M9 6V3h6v3M5 21V10a4 4 0 0 1 4-4h6a4 4 0 0 1 4 4v11zM5 12h14M12 12v3',
  examine: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 1 0 .01 0',
  forecast: 'M4 6l6 6-6 6M13 6l6 6-6 6',
  enter: 'M13 3h7v18h-7M3 12h12M11 8l4 4-4 4',
  shard: 'M12 2l6 8-6 12-6-12zM6 10h12',
  details: 'M12 3a9 9 0 1 0 .01 0M12 11v6M12 7.5h.01',
  log: 'M5 6h14M5 10h14M5 14h14M5 18h8',
} satisfies Record<ActionName, string> & Record<string, string>;

export type IconName = keyof typeof PATHS;

export function isIconName(name: string): name is IconName {
  return Object.hasOwn(PATHS, name);
}

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
