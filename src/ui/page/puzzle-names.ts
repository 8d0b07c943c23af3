import type { Grade } from '../../shared/protocol/puzzle';
import type { Destination } from './destination';

// How lessons and puzzles are named: in the address, and among those solved.

export function lessonAt(seed: string, lesson: string): Destination {
  return { mode: 'puzzle', seed, parameters: { lesson } };
}

export function puzzleAt(seed: string, grade: Grade): Destination {
  return { mode: 'puzzle', seed, parameters: { grade } };
}

export function solvedName(kind: Grade | 'lesson' | 'map', name: string): string {
  return `${kind}:${name}`;
}
