import * as v from 'valibot';
import { MAX_DIFFICULTY } from '../content/modifiers';
import { listOf, whole } from './schemas';

const between = (least: number, greatest: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(greatest));

export const SETTINGS = v.object({
  quality: v.picklist(['auto', 'low', 'medium', 'high']),
  /** A multiple of the calm pace of 4 cells a second. */
  pace: between(0.25, 20),
  motion: v.picklist(['system', 'full', 'reduced']),
  topDown: v.boolean(),
  minimap: v.boolean(),
  /** The board shows where foes would move and mark after the previewed command. */
  forecast: v.boolean(),
  /** A multiple of the usual size of text and buttons. */
  scale: between(0.5, 3),
  volume: between(0, 1),
  /** The volume of each region's background sound, as a share of `volume`. */
  ambience: between(0, 1),
  /** The hero last chosen, by name. */
  hero: v.nullable(v.string()),
  /** The difficulty last chosen. */
  difficulty: whole(0, MAX_DIFFICULTY),
  /** The keys of each action that the player has rebound, by the action's name. */
  keys: v.record(v.string(), listOf(v.string())),
  /** The hints already given, by name. */
  hintsSeen: listOf(v.string()),
  /** The lessons and puzzles that have been won, such as "lesson:shove" and "easy:mossy cairn 42". */
  solved: listOf(v.string()),
});
