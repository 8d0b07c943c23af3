import type { GuardianName } from '../../../src/shared/content/monsters';
import type { Drawing } from './drawing';

/** Each guardian's room, which holds the stairs down. A pit does not kill a guardian, so cliffs matter most. */
export const ARENAS: Readonly<Record<GuardianName, Drawing>> = {
  barrowKing: {
    // The King keeps to the high ground, and its outer ring drops. Can you get round him while he is at the edge?
    title: 'the throne of bones',
    picture: `
              .2  .2  .3  .2  .2
            .2  .4  .4  C4  .4  .2
          .2  .4  .4  .4  .4  .4  .2
        .3  .4  .4  .4  .4  .4  .4  .2
      .4  .4  .4  .4  x4  A4  .4  .4  .2
        .3  .4  .4  .4  .4  .4  .4  .2
          .2  .4  .4  .4  .4  .4  .2
            .2  .4  .4  B4  .4  .2
              .2  .2  .3  .2  .2`,
    cast: [['barrowKing'], ['guard', 'revenant'], ['archer']],
  },
  cairnGiant: {
    // The floor is low, so the Giant has room to build. Can you use the boulders before its hill is above them?
    title: 'the quarry',
    picture: `
              .4  .4  .4  .3  .3
            .4  .4  &4  .2  .2  C3
          .4  .4  .2  .2  .2  .2  .4
        .4  .4  .4  .2  .2  .2  .2  .4
      .4  .4  &4  .3  x2  A2  .2  .2  .4
        .4  .4  .4  .2  .2  .2  .2  .4
          .4  .4  .2  .2  .2  B2  .4
            .4  .4  &4  .2  .2  .3
              .4  .4  .4  .3  .3`,
    cast: [['cairnGiant'], ['guard', 'revenant'], ['hound']],
  },
  tideMother: {
    // The sea takes the lowest ground first. Can you keep to the knolls while she hooks at you?
    title: 'the tide pool',
    picture: `
              .2  C2  .3  .4  .4
            .3  .2  ;2  .2  .4  .4
          .4  .4  ;2  ~1  ;2  .2  .3
        .4  .4  .4  ;2  .2  .2  .2  .2
      .4  .4  .4  .4  x4  .3  A2  .2  .2
        .4  .4  .4  .2  .2  .2  ;2  ~1
          .4  .2  .2  .2  .3  .2  ;2
            .3  .2  .2  .4  .4  B2
              .2  .2  .4  .4  .3`,
    cast: [['tideMother'], ['ooze', 'puffball', 'cutpurse'], ['goat', 'shieldbearer']],
  },
  briarHag: {
    // Fire runs uphill through the briars behind you. Do you give up the rim, or hold it?
    title: 'the burnt hollow',
    picture: `
              .4  *4  *4  C4  .4
            .4  .4  .3  .2  .4  .4
          .4  .4  .2  .2  .2  [4  .4
        .4  .4  .2  .2  .2  .2  .4  *4
      .4  .4  .4  .2  x2  A2  .2  .3  .4
        .4  .4  .2  .2  .2  ~1  .4  *4
          .4  [4  .2  .2  .2  .4  .4
            .4  .4  .3  .2  B4  .4
              .4  *4  *4  .4  .4`,
    cast: [['briarHag'], ['ooze', 'puffball', 'goat'], ['hound', 'cutpurse']],
  },
  forgeTyrant: {
    // It starts on the horn of the anvil, and its hammer lowers the ground. How many falls can you give it while there is height left?
    title: 'the great anvil',
    picture: `
              .2  .2  r2  .2  .2
            .2  .2  r3  .2  =1  .2
          .2  .4  .4  r4  .4  .2  C2
        .3  .4  .4  .4  .4  .4  .2  .2
      r4  r4  r4  r4  x4  .4  A4  .2  .2
        .3  .4  .4  .4  .4  .4  .2  .2
          .2  .4  .4  r4  .4  .2  B2
            .2  .2  r3  .2  =1  .2
              .2  .2  r2  .2  .2`,
    cast: [['forgeTyrant'], ['shieldbearer'], ['cutpurse', 'climber']],
  },
  bombardier: {
    // Only kegs and falls hurt it much, and a keg pushed off a shelf bursts at once. Can you lead it under one?
    title: 'the magazine',
    picture: `
              .4  .4  .3  .2  .2
            .4  .4  .4  .2  .2  C2
          .4  .4  .2  .2  .2  .3  .4
        .4  .4  .4  .2  .2  .2  [4  .4
      .4  .4  O4  .4  .2  x2  A2  .2  .3
        .4  .4  .4  .2  .2  .2  O2  .2
          .4  .4  .2  .2  .2  .2  .2
            .4  .4  [4  .2  .2  B2
              .4  .4  .3  .2  .2`,
    cast: [['bombardier'], ['shieldbearer', 'cinder', 'cutpurse'], ['lancer', 'climber']],
  },
};
