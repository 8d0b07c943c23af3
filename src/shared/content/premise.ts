import type { GuardianName } from './monsters';
import type { RegionName } from './regions';

interface Premise {
  /** Who you are, and why you descend. */
  readonly opening: string;
  /** Told on arriving there. */
  readonly regions: Readonly<Record<RegionName, string>>;
  /** Told as its fight begins. */
  readonly guardians: Readonly<Record<GuardianName, string>>;
  readonly victory: string;
  readonly death: string;
}

/** All of the game's story, which is kept under 200 words. */
export const PREMISE: Premise = {
  opening:
    'Morning has not come for nine days. Something under the hill has stolen it, and in all the village only you are awake.',
  regions: {
    crypt: 'The dead are up and grumbling. Something bright was dragged past their beds.',
    caves: 'Daylight has dripped into the water here. The blind fish are squinting.',
    foundry: 'The air smells of hot iron and, very faintly, of breakfast.',
  },
  guardians: {
    barrowKing: '“Let them sleep,” says the Barrow King. “It did me no harm.”',
    cairnGiant: 'The Cairn Giant carried the morning downstairs. Its hands are still warm.',
    tideMother: 'The Tide Mother likes the long night. Her moon never has to leave.',
    briarHag: 'The Briar Hag kept one sunbeam for her roses, and will not give it back.',
    bombardier: 'The Bombardier is packing the morning into kegs, a spoonful at a time.',
    forgeTyrant: 'The Forge Tyrant has the morning on its anvil, and wants a crown.',
  },
  victory: 'You carry the morning up nine floors, under your coat. At the top, a rooster clears its throat.',
  death: 'Up in the dark village, somebody else wakes, and looks for their boots.',
};
