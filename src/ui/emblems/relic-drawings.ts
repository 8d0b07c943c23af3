import { circle, type Drawing } from './drawing';

export const RELIC_DRAWINGS: Readonly<Record<string, Drawing>> = {
  gauntlets: {
    solid: 'M8 22v-4l-5-6 2-2 2.5 2.5v-8L10 2h8l2.5 3v10L18 18v4z',
    cuts: 'M10.8 3v7M14 3v7M17.2 3v7M8 18.5h10',
  },
  domino: { solid: 'M10 1l11 4-7 18-11-4z', cuts: 'M6.5 10l11 4M13.8 7.5h.01M8.5 14.5h.01M11.8 18.5h.01' },
  knuckle: {
    solid: 'M2 12h20l-5 9H7z',
    lines: circle(4.5, 9, 2.5) + circle(9.5, 6.5, 2.5) + circle(14.5, 6.5, 2.5) + circle(19.5, 9, 2.5),
    cuts: 'M9 16.5h6',
  },
  clapper: { solid: `M12 2C4 2 8 12 2 17h20C16 12 20 2 12 2z${circle(12, 20.5, 2.2)}` },
  millstone: { solid: circle(12, 12, 10.5), cuts: 'M10 10h4v4h-4zM14 10l5-2M14 14l2 5M10 14l-5 2M10 10L8 5' },
  hourglass: {
    solid: 'M6 3h12c0 6-5 7-5 9s5 3 5 9H6c0-6 5-7 5-9S6 9 6 3z',
    lines: 'M4 2.5h16M4 21.5h16',
    cuts: 'M13 15l-2 2 2 2',
  },
  grapnel: { lines: 'M12 22V4M12 8C12 0 2 1 3 12l3-3M12 8c0-8 10-7 9 4l-3-3M9 19h6' },
  quakeBoots: { solid: 'M6 1h8v7l7 3v5H6z', lines: 'M2 22l3-3 3.5 3 3.5-3 3.5 3 3.5-3 3 3' },
  feltSoles: {
    solid:
      'M7 1c5 0 4 7 2.5 11h-5C3 8 2 1 7 1zM4.5 14h5c0 6-5 6-5 0zM17 5c5 0 4 7 2.5 11h-5C13 12 12 5 17 5zM14.5 18h5c0 6-5 6-5 0z',
  },
  claws: {
    solid:
      'M2 3h4c3 7 2 13-3 19 2-6 1-13-1-19zM9 3h4c3 7 2 13-3 19 2-6 1-13-1-19zM16 3h4c3 7 2 13-3 19 2-6 1-13-1-19z',
  },
  springHeels: { solid: 'M5 1h7l8 4v3H5z', lines: 'M8 9l9 3-10 3.5 10 3L7 22h11' },
  barb: { solid: 'M12 1l8 13-6-3 4 9-6-4-6 4 4-9-6 3z', lines: 'M12 16v7' },
  needle: { solid: 'M22 2l-2 7-5-5z', lines: 'M3 21L19 5M4 13l7 7M9 8l7 7' },
  leadShaft: { solid: 'M24 12l-7 5V7zM5 5h8v14H5z', lines: 'M1 12h17' },
  cord: {
    solid: circle(3, 19, 2) + circle(21, 19, 2),
    lines: 'M3 19c8 0 14-5 14-11 0-7-10-7-10 0 0 6 6 11 14 11',
  },
  scythe: { solid: 'M19 2C10 0 3 5 2 13c5-6 10-7 17-5z', lines: 'M19 3l-4 19M17 15h4' },
  misericorde: { solid: `M9.5 9h5L12 24z${circle(12, 2.5, 1.8)}`, lines: 'M5 8h14M12 3v5' },
  stiletto: { solid: 'M23 1L12 16l-4-4z', lines: 'M5 10l9 9M9 15l-5 5' },
  plumbLine: { solid: 'M9 10h6l3 4-6 9-6-9z', lines: 'M6 3h12M12 3v7' },
  anchor: { lines: `${circle(12, 3.5, 2)}M12 6v15M8 9.5h8M6 14l-3-1c1 10 17 10 18 0l-3 1` },
  crest: { solid: 'M11 4l5 1-3 2 1 3 9-6-2 8-6 4 2 7-5-3-5 3 2-7-6-4-2-8 9 6z' },
  chalice: { solid: 'M4 2h16c0 7-3 11-6.5 12v5l4.5 3H6l4.5-3v-5C7 13 4 9 4 2z', cuts: 'M4 6h16' },
  horn: { solid: 'M1 8c3 7 10 5 13-6l9 5C20 23 2 23 1 8z', cuts: 'M12.5 6.5l9 5' },
  ember: {
    solid: 'M12 1c1 6 8 8 8 14a8 8 0 0 1-16 0c0-3 2-5 3-7l2 3c2-3 2-6 3-10z',
    cuts: 'M12 14.5l2 4h-4z',
  },
};
