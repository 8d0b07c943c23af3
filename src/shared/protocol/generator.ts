import { LAST_DEPTH, REGIONS, regionAt } from '../content/regions';
import { MAX_SIDE } from '../grid/grid';
import { checkInteger, readInteger } from '../parse-input';
import { quote } from '../quote';
import { Refusal } from '../refusal';

const MIN_SIDE = 12;
const MIN_ROOM = 3;
const MAX_ROOM = 64;

/**
 * The generator's parameters, all whole numbers. `flag` names one on the command line and in the URL.
 * The flag `size`, as WxH, sets the first two at once.
 */
export const PARAMETERS = {
  columns: { label: 'Columns', flag: 'columns', least: MIN_SIDE, greatest: MAX_SIDE },
  rows: { label: 'Rows', flag: 'rows', least: MIN_SIDE, greatest: MAX_SIDE },
  minRoomWidth: { label: 'Least room width', flag: 'min-room-width', least: MIN_ROOM, greatest: MAX_ROOM },
  maxRoomWidth: { label: 'Greatest room width', flag: 'max-room-width', least: MIN_ROOM, greatest: MAX_ROOM },
  minRoomHeight: { label: 'Least room height', flag: 'min-room-height', least: MIN_ROOM, greatest: MAX_ROOM },
  maxRoomHeight: {
    label: 'Greatest room height',
    flag: 'max-room-height',
    least: MIN_ROOM,
    greatest: MAX_ROOM,
  },
  minCorridor: { label: 'Least corridor length', flag: 'min-corridor', least: 1, greatest: 64 },
  maxCorridor: { label: 'Greatest corridor length', flag: 'max-corridor', least: 1, greatest: 64 },
  features: { label: 'Feature limit', flag: 'features', least: 1, greatest: 1_000_000 },
  roomChance: { label: 'Room chance (%)', flag: 'room-chance', least: 0, greatest: 100 },
  loopChance: { label: 'Extra loop chance (%)', flag: 'loop-chance', least: 0, greatest: 100 },
} as const;

export type ParameterName = keyof typeof PARAMETERS;
export type FloorParameters = Readonly<Record<ParameterName, number>>;
export const PARAMETER_NAMES = Object.keys(PARAMETERS) as ParameterName[];

/** All that a floor depends on, besides the generator's version. With no parameters, it is the floor of play. */
export interface FloorRequest {
  readonly seed: string;
  readonly depth: number;
  readonly parameters?: Partial<FloorParameters>;
}

export const PLAY_SIZE = { columns: 32, rows: 28 } as const;

/** A room needs a wall on each side. */
const WALLS = 2;
/** The share of the map that rooms of the usual size would open at the default feature limit, in per cent. */
const OPEN_SHARE = 22;
const ROOM_CHANCE = 70;

/** What a refusal calls a parameter: its flag, or its slider's label. */
type Naming = 'flag' | 'label';

/** The parameters given, checked, with the rest at their defaults for this depth and size. */
export function resolveParameters(
  depth: number,
  given: Partial<FloorParameters> = {},
  naming: Naming = 'flag',
): FloorParameters {
  checkInteger('depth', depth, 1, LAST_DEPTH);
  for (const name of PARAMETER_NAMES) {
    const { [naming]: called, least, greatest } = PARAMETERS[name];
    if (given[name] !== undefined) checkInteger(called, given[name], least, greatest);
  }
  const { layout } = REGIONS[regionAt(depth)];
  const { columns = PLAY_SIZE.columns, rows = PLAY_SIZE.rows } = given;
  /** Where only one end of a range is given, the other gives way to it. Its least must fit in `space`. */
  const rangeOf = <Name extends ParameterName>(
    leastName: Name,
    greatestName: Name,
    usual: Range,
    space: number,
  ): Record<Name, number> => {
    const least = given[leastName] ?? Math.min(usual[0], given[greatestName] ?? usual[0]);
    const greatest = given[greatestName] ?? Math.max(usual[1], least);
    const [lower, upper] = [leastName, greatestName].map((name) => PARAMETERS[name][naming]);
    if (least > greatest)
      throw new Refusal(`${lower} (${least}) must not be more than ${upper} (${greatest}).`);
    if (least > space)
      throw new Refusal(`${lower} is ${least}, but a map of this size has space for only ${space}.`);
    return { [leastName]: least, [greatestName]: greatest } as Record<Name, number>;
  };
  const usualWidths = usualRoomRange(layout.maxRoomWidth, columns);
  const usualHeights = usualRoomRange(layout.maxRoomHeight, rows);
  const longest = Math.max(columns, rows) - WALLS - 2 * MIN_ROOM;
  const ranges = {
    ...rangeOf('minRoomWidth', 'maxRoomWidth', usualWidths, columns - WALLS),
    ...rangeOf('minRoomHeight', 'maxRoomHeight', usualHeights, rows - WALLS),
    ...rangeOf('minCorridor', 'maxCorridor', [1, layout.maxCorridor], longest),
  };

  // Small rooms fit more often than large ones, and none fills its box. Each comes with a corridor.
  const { minRoomWidth, minRoomHeight, maxRoomWidth, maxRoomHeight } = ranges;
  const usualRoom = Math.ceil((minRoomWidth * minRoomHeight + maxRoomWidth * maxRoomHeight) / 3);
  const rooms = Math.max(3, Math.ceil((columns * rows * OPEN_SHARE) / 100 / usualRoom));
  return {
    columns,
    rows,
    ...ranges,
    features: given.features ?? 2 * rooms,
    roomChance: given.roomChance ?? ROOM_CHANCE,
    loopChance: given.loopChance ?? layout.loopChance,
  };
}

/** Parameters as typed, from whatever looks up a flag's text: the command line or the URL. */
export function readParameters(
  textOf: (flag: string) => string | null | undefined,
): Partial<FloorParameters> {
  const size = textOf('size');
  const given: Partial<Record<ParameterName, number>> = size == null ? {} : readSize(size);
  for (const name of PARAMETER_NAMES) {
    const { flag, least, greatest } = PARAMETERS[name];
    const text = textOf(flag);
    if (text == null) continue;
    const value = readInteger(flag, text, least, greatest);
    if ((given[name] ?? value) !== value) throw new Refusal(`${flag} is ${value}, but size is ${size}.`);
    given[name] = value;
  }
  return given;
}

/** The flags and texts that `readParameters` turns back into these parameters. */
export function writeParameters(given: Partial<FloorParameters>): [flag: string, text: string][] {
  const sized = given.columns !== undefined && given.rows !== undefined;
  const rest = PARAMETER_NAMES.filter(
    (name) => given[name] !== undefined && !(sized && (name === 'columns' || name === 'rows')),
  ).map((name): [string, string] => [PARAMETERS[name].flag, `${given[name]}`]);
  return sized ? [['size', `${given.columns}x${given.rows}`], ...rest] : rest;
}

export function readDepth(text: string): number {
  return readInteger('depth', text, 1, LAST_DEPTH);
}

function readSize(text: string): { columns: number; rows: number } {
  const [columns, rows] = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (Math.min(columns, rows) >= MIN_SIDE && Math.max(columns, rows) <= MAX_SIDE) return { columns, rows };
  throw new Refusal(
    `size must be WxH, such as 80x60, with sides from ${MIN_SIDE} to ${MAX_SIDE}, not ${quote(text)}.`,
  );
}

type Range = [least: number, greatest: number];

/** A region's room sizes, shrunk on a small map so that several rooms still fit. */
function usualRoomRange(greatest: number, side: number): Range {
  const fitted = Math.min(greatest, Math.floor((3 * side) / 8));
  return [Math.max(MIN_ROOM, Math.ceil((2 * fitted) / 5)), fitted];
}
