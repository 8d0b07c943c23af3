import type { ItemName } from '../../../shared/content/items';
import { circle, type Drawing, sparkle } from './drawing';

export const ITEM_DRAWINGS: Readonly<Record<ItemName, Drawing & { readonly colour: string }>> = {
  mend: { colour: '#ff9aa8', solid: 'M7 3h10v3H7zM6 8h12l2 3v10H4V11z', cuts: 'M12 11.5v6M9 14.5h6' },
  blink: {
    colour: '#c9a6ff',
    solid: `M14 5l7 7-7 10-7-10z${sparkle(5, 5, 4.5)}`,
    cuts: 'M8 12h12M14 12v7',
  },
  smoke: {
    colour: '#c3ccd8',
    solid: 'M7 15h10l1 3-2 4H8l-2-4zM7 12a3.5 3.5 0 0 1 0-7 5 5 0 0 1 9.5 0 3.5 3.5 0 0 1 .5 7z',
    cuts: 'M7 18h10',
  },
  lure: {
    colour: '#ffe08a',
    solid: circle(12, 12, 3),
    lines:
      'M7.5 7.5a6.4 6.4 0 0 0 0 9M16.5 7.5a6.4 6.4 0 0 1 0 9M4.5 4.5a11 11 0 0 0 0 15M19.5 4.5a11 11 0 0 1 0 15',
  },
  raise: { colour: '#e0c39a', solid: 'M12 1l6 7h-4v4h-4V8H6zM6 14h12v5h5v3H1v-3h5z' },
  lower: { colour: '#c49a74', solid: 'M1 11h4v8h14v-8h4v11H1zM10 2h4v7h3l-5 7-5-7h3z' },
  firepot: {
    colour: '#ff9a56',
    solid: circle(10, 15, 7.5) + sparkle(19.5, 4.5, 4.5),
    lines: 'M14 10l3-3',
    cuts: 'M6 15a4 4 0 0 1 4-4',
  },
  gale: { colour: '#9fe6f0', lines: 'M2 8h8a3 3 0 1 0-3-3M2 12h17a3 3 0 1 0-3-3M2 16h12a3 3 0 1 1-3 3' },
  flash: { colour: '#fff6c2', solid: 'M12 1l2 7 6-4-4 6 7 2-7 2 4 6-6-4-2 7-2-7-6 4 4-6-7-2 7-2-4-6 6 4z' },
  swap: {
    colour: '#ffc861',
    solid: 'M7.5 1.5h9l6 6v9l-6 6h-9l-6-6v-9z',
    cuts: 'M7 9.5h10l-3-3M17 14.5H7l3 3',
  },
};
