import type { RelicName } from '../../../shared/content/relics';
import { circle, type Drawing } from './drawing';

export const RELIC_DRAWINGS: Readonly<Record<RelicName, Drawing>> = {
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
  millstone: {
    solid: circle(12, 12, 10.5),
    cuts: `${circle(12, 12, 2.5)}M12 2v4M12 18v4M3.3 7l3.5 2M17.2 15l3.5 2M3.3 17l3.5-2M17.2 9l3.5-2`,
  },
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
  barb: { solid: 'M22 2l-3 15-2-7-3-3-7-2z', lines: 'M4 20L17 7M11 13l-6-1M11 13l1 6' },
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
  greasePot: {
    solid: 'M2 4h14l-1 3c3 4 2 9-2 12H5C1 16 0 11 3 7zM20.5 12c5 8 1 10 0 10s-5-2 0-10z',
    cuts: 'M3 7.5h12',
  },
  bullHorn: {
    solid: 'M1 2c2 4 4 5 7 5h8c3 0 5-1 7-5 1 6-2 10-6 10l-2 10H9L7 12C3 12 0 8 1 2z',
    cuts: 'M10 12.5h.01M14 12.5h.01',
  },
  yoke: {
    solid: 'M1 6c4-3 7 0 11-2 4 2 7-1 11 2v4H1z',
    lines: 'M3.5 10v7a3 3 0 0 0 6 0v-7M14.5 10v7a3 3 0 0 0 6 0v-7',
  },
  girdle: {
    solid: `M0 8.5h4v7H0zM20 8.5h4v7h-4z${circle(12, 12, 8)}`,
    cuts: 'M9 9h6v6H9z',
  },
  hawkFeather: {
    solid: 'M21 3C10 2 4 9 6 18c9 2 16-4 15-15z',
    lines: 'M3 21l4-4',
    cuts: 'M7 17L17 7M11 13h6M12 12V8',
  },
  powderTip: {
    solid: 'M14 1l2 5 5-3-2.5 5L23 10l-5 2 3 5-5-2.5-2 5-2-5.5-2-2-5-2 5-2-3-5 5 3z',
    lines: 'M3 21l9-9',
  },
  atlatl: { solid: `M24 8l-7 4V4z${circle(17, 19, 2.8)}`, lines: 'M1 8h17M3 8v3c0 5 8 5 13 8' },
  harpoon: { solid: 'M12 0l3 6H9zM5 2l3 6H2zM19 2l3 6h-6z', lines: 'M12 23V5M5 7v4c0 5 14 5 14 0V7' },
  quiver: {
    solid: 'M6 12h12l-2 11H8zM12 0l2.5 5h-5zM4 2l4 4-4.5 1.5zM20 2l.5 5.5L16 6z',
    lines: 'M12 4v8M6 6l3 6M18 6l-3 6',
    cuts: 'M7 16h10',
  },
  leadSoles: { solid: 'M7 8h10l5 14H2z', lines: circle(12, 5, 3), cuts: 'M12 12v6M9.5 16l2.5 2.5 2.5-2.5' },
  catsPaw: {
    solid: `${circle(3.5, 11, 2.6)}${circle(8.7, 5.5, 2.8)}${circle(15.3, 5.5, 2.8)}${circle(20.5, 11, 2.6)}M12 11c4 0 10 10 5 12-3 0-3-1-5-1s-2 1-5 1C2 21 8 11 12 11z`,
  },
  featherCloak: {
    solid: 'M8 2h8l7 19-4-2-3 4-4-4-4 4-3-4-4 2z',
    cuts: 'M9 3l3 4 3-4M12 7v10M8 11l-1 5M16 11l1 5',
  },
  meteor: {
    solid: circle(8.5, 16.5, 6.5),
    lines: 'M14 10l6-6M17 14l5-5M9 7l4-4',
    cuts: 'M6.5 15.5h.01M10.5 18.5h.01',
  },
  wings: {
    solid: 'M23 4C12 4 3 7 2 23l5-4c3 1 5 0 6-2 4 0 5-2 5-4 3-1 5-4 5-9z',
    cuts: 'M13 17l-4-1M18 13l-6-1',
  },
  gall: { solid: 'M9 0h6v7l6 11-2 3H5l-2-3L9 7z', cuts: 'M9.5 13l5 5M14.5 13l-5 5M9 3h6' },
  carrionTooth: { solid: 'M5 1c3 0 4 1 7 1s4-1 7-1c5 4 0 10-1 20-3 0-3-8-6-8s-3 8-6 8C5 11 0 5 5 1z' },
  plagueJar: {
    solid: 'M7 0h10v3H7zM8 4h8c7 4 6 13 2 18H6C2 17 1 8 8 4z',
    cuts: `${circle(8.7, 11.5, 1)}${circle(15.3, 11.5, 1)}M9 16.5v2M12 16.5v2M15 16.5v2`,
  },
  redRag: { solid: 'M5 2c6-3 9 4 17 0l-3 6 3 6c-8 4-11-3-17 0z', lines: 'M5 1v20' },
  foolsCap: {
    solid: `M5 20c0-5 0-8-3-11 4-2 6 0 7 3 0-4 1-7 3-9 2 2 3 5 3 9 1-3 3-5 7-3-3 3-3 6-3 11z${circle(1.8, 12, 1.8)}${circle(22.2, 12, 1.8)}${circle(12, 1.5, 1.8)}`,
    cuts: 'M5 17h14',
  },
  crown: { solid: 'M1 4l6 6 5-9 5 9 6-6-3 15H4z', cuts: 'M4 15h16' },
};
