import type { Grade } from '../../shared/protocol/puzzle';
import type { Destination } from '../mode';

// How lessons and puzzles are named: in the address, in links, and among those solved.

export function lessonAt(seed: string, lesson: string): Destination {
  return { mode: 'puzzle', seed, parameters: { lesson } };
}

export function puzzleAt(seed: string, grade: Grade): Destination {
  return { mode: 'puzzle', seed, parameters: { grade } };
}

export function solvedName(kind: Grade | 'lesson' | 'map', name: string): string {
  return `${kind}:${name}`;
}

/** A link to the puzzle mode. As in the address, `map` goes in the fragment. */
export function puzzleLink({ map, ...query }: Readonly<Record<string, string>> = {}): string {
  const link = new URL(location.href);
  link.search = `${new URLSearchParams({ mode: 'puzzle', ...query })}`;
  link.hash = map ? `map=${map}` : '';
  return link.href;
}
