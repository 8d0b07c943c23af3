import type { Command } from './commands';
import type { Patch, Update } from './view';

/** One command, and what the player then saw. With no command it is a whole view, as the first step always is. */
export interface Step extends Update {
  readonly command: Command | null;
  /** Of the whole state afterwards. */
  readonly hash: string;
  /** If the command shut a room's doors, the fight as it then stood. The page never looks into it. */
  readonly fight?: object;
}

/** The whole view after a step. It goes back only to the start of that floor, however long the run. */
export function wholeViewAt(steps: readonly Step[], place: number): Required<Patch> {
  let start = place;
  while (!steps[start].patch.floor) start--;
  const patches = steps.slice(start, place + 1).map(({ patch }) => patch);
  const words = new Map<number, number>();
  for (const { cells: changes } of patches) {
    changes?.cells.forEach((cell, index) => {
      words.set(cell, changes.words[index]);
    });
  }
  const scene = patches.reduce((merged, patch) => Object.assign(merged, patch), {}) as Required<Patch>;
  return { ...scene, cells: { cells: [...words.keys()], words: [...words.values()] } };
}
