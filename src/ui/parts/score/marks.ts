import { counted } from '../../../shared/counted';
import { type ClearedRoom, type ParResult, resultOf } from '../../../shared/par';

/** The card's marks are shapes, so that they read without colour. Each is hollow if the hero was hurt. */
export const MARKS: Readonly<Record<ParResult, { name: string; unhurt: string; hurt: string }>> = {
  under: { name: 'under par', unhurt: '★', hurt: '☆' },
  at: { name: 'at par', unhurt: '●', hurt: '○' },
  over: { name: 'over par', unhurt: '▼', hurt: '▽' },
  guardian: { name: 'guardian', unhurt: '◆', hurt: '◇' },
};

export const MARKS_KEY = `${Object.values(MARKS)
  .map(({ name, unhurt }) => `${unhurt}\u00a0${name}`)
  .join(', ')}; hollow if hurt`;

/** The rooms of each floor that has any. */
export function byFloor(rooms: readonly ClearedRoom[]): ClearedRoom[][] {
  const depths = new Set(rooms.map(({ depth }) => depth));
  return [...depths].map((floor) => rooms.filter(({ depth }) => depth === floor));
}

/** Such as "★● ○▽ ●◆". */
export function cardText(rooms: readonly ClearedRoom[]): string {
  const signOf = (room: ClearedRoom): string => MARKS[resultOf(room)][room.hurt ? 'hurt' : 'unhurt'];
  return byFloor(rooms)
    .map((floor) => floor.map(signOf).join(''))
    .join(' ');
}

/** Such as "Floor 2: 3 turns, under par (4), unhurt". */
export function roomText(room: ClearedRoom): string {
  const { depth, guardian, par, turns, hurt } = room;
  const result = par ? `${MARKS[resultOf(room)].name} (${par})` : guardian ? 'a guardian' : 'no par';
  return `Floor ${depth}: ${counted(turns, 'turn')}, ${result}, ${hurt ? 'hurt' : 'unhurt'}`;
}
