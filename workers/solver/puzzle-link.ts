import type { Level } from '../../src/shared/grid/level';
import type { Puzzle } from '../../src/shared/protocol/puzzle';
import { TOO_LARGE_FOR_LINK } from '../../src/shared/protocol/workshop';
import { digest } from '../digest';
import { writeMap } from '../formats/map-writer';
import { readMapLink, writeMapLink } from '../workshop/map-link';
import { openLevel } from '../workshop/opened-map';

// A puzzle travels as a workshop map does, so one link opens in both modes.

export async function puzzleOf(title: string, level: Level): Promise<Puzzle> {
  const linkText = (await writeMapLink(openLevel(title, level))) ?? TOO_LARGE_FOR_LINK;
  return { title, level, linkText, fingerprint: digest(writeMap(level)) };
}

export async function readPuzzleLink(linkText: string): Promise<Puzzle> {
  const { title, map } = await readMapLink(linkText);
  return puzzleOf(title, map.level);
}
