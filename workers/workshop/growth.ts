import type { FloorRequest } from '../../src/shared/protocol/generator';
import type { Growth } from '../../src/shared/protocol/workshop';
import { generateFloor } from '../dungeon/generate';

/** Runs the real generator again, and records what each feature and each pass changed. */
export function recordGrowth(request: FloorRequest): Growth {
  const captions: string[] = [];
  const passes: number[] = [];
  const changesEnd: number[] = [];
  const cells: number[] = [];
  const flips: number[] = [];
  let seen = new Uint32Array(0);

  generateFloor(request, ({ caption, changed, cells: { words } }) => {
    if (seen.length === 0) seen = new Uint32Array(words.length);
    const note = (cell: number): void => {
      if (words[cell] === seen[cell]) return;
      cells.push(cell);
      flips.push(words[cell] ^ seen[cell]);
      seen[cell] = words[cell];
    };
    if (changed) changed.forEach(note);
    else for (let cell = 0; cell < words.length; cell++) note(cell);
    if (!changed) passes.push(captions.length);
    captions.push(caption);
    changesEnd.push(cells.length);
  });
  return {
    captions,
    passes,
    changesEnd: new Int32Array(changesEnd),
    cells: new Int32Array(cells),
    flips: new Int32Array(flips),
  };
}
