import type { Grade } from '../../shared/protocol/puzzle';
import { linkWith } from './address';
import type { Destination } from './mode';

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

export function puzzleLink(parameters: Readonly<Record<string, string>> = {}): string {
  return linkWith({ mode: 'puzzle', ...parameters });
}
