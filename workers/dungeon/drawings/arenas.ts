import type { GuardianName } from '../../../src/shared/content/monsters';
import type { Drawing } from './drawing';

/** Where each guardian keeps the stairs. None can be pushed to its death, so cliffs matter most. */
export const ARENAS: Readonly<Record<GuardianName, Drawing>> = {
  barrowKing: {
    // Each ring that drops leaves a cliff round the next.
    title: 'the throne of bones',
    picture: `
                  .2  .2  .2  .2  .2  .2
                .2  .2  .3  .2  .2  O2  .2
              .2  O2  a4  a4  a4  a4  .2  .2
            .2  .2  a4  a5  a5  a5  a4  .2  .2
          .2  :0  a4  a5  b5  b5  a5  a4  .2  .2
        .2  :0  a4  a5  b5  x5  b5  a5  a4  .3  .2
          .2  :0  a4  a5  b5  b5  a5  a4  .2  .2
            .2  .2  a4  a5  a5  a5  a4  .2  .2
              .2  O2  a4  a4  a4  a4  .2  .2
                .2  .2  .3  .2  .2  O2  .2
                  .2  .2  .2  .2  .2  .2`,
  },
  cairnGiant: {
    // The floor is low, so that there is room to build. Boulders wait on the benches above it.
    title: 'the quarry',
    picture: `
                  .4  .4  .4  .4  .3  .3
                .4  .4  &4  .4  .3  .3  .3
              .3  .3  .2  .2  .2  .2  .3  .4
            .3  .3  .2  ,1  a1  a1  .2  .4  .4
          .3  .2  .2  a1  a1  a1  a1  .2  &4  .4
        .3  .3  .2  a1  a1  x1  a1  ,1  .2  .4  .4
          .3  .2  .2  a1  a1  a1  a1  .2  .3  .4
            .4  .4  .2  a1  ,1  a1  .2  .3  .3
              .4  &4  .2  .2  .2  .2  .3  .3
                .4  .4  .3  .3  :0  .3  .3
                  .4  .4  .3  .3  .3  .3`,
  },
  tideMother: {
    // Three knolls stay dry the longest.
    title: 'the tide pool',
    picture: `
                  .3  .3  *3  .3  .3  .3
                .3  a5  a5  .3  ;2  ;2  .3
              .3  a5  a5  .4  ;2  ~0  ;2  .3
            .3  .3  .3  .3  .3  ;2  .3  a5  .3
          .3  ;2  ;2  .3  b3  b3  .4  a5  a5  .3
        .3  ;2  ~0  ;2  b3  x3  b3  .3  a5  a5  .3
          .3  ;2  ;2  .3  b3  b3  .3  .3  .3  .3
            .3  a5  a5  .4  .3  ;2  ~0  ;2  .3
              .3  a5  a5  .3  ;2  ~0  ;2  .3
                .3  a5  .3  .3  ;2  ;2  .3
                  .3  .3  *3  .3  .3  .3`,
  },
  briarHag: {
    // A bowl, so that fire runs outward and up, toward whoever backs away.
    title: 'the burnt hollow',
    picture: `
                  .4  .4  *4  *4  .4  .4
                .4  .4  *4  *4  .3  .4  .4
              *4  .3  .3  .2  .2  .3  [4  .4
            *4  *3  .2  a2  a2  a2  .2  *4  *4
          .4  .3  .2  a2  b2  b2  a2  .3  *4  *4
        .4  .3  .2  ~0  b2  x2  b2  a2  .2  .3  .4
          .4  .4  .2  a2  b2  b2  a2  ~0  .3  .4
            .4  [4  .2  a2  a2  a2  .2  *3  *4
              .4  *4  .3  .2  .2  .3  *4  *4
                *4  *4  .3  .4  .4  .4  .4
                  .4  .4  .4  .4  .4  .4`,
  },
  forgeTyrant: {
    title: 'the great anvil',
    picture: `
                  .2  .2  r2  .2  .2  .2
                .2  =0  .2  r3  .2  =0  .2
              .2  .2  .2  a4  r4  a4  .2  .2
            .2  O2  .2  a4  a4  a4  a4  O2  .2
          .2  .2  .2  a4  b4  b4  a4  a4  .2  .2
        .2  =0  =0  a4  b4  x4  b4  r4  r3  r2  r2
          .2  .2  .2  a4  b4  b4  a4  a4  .2  .2
            .2  O2  .2  a4  a4  a4  a4  O2  .2
              .2  .2  .2  a4  r4  a4  .2  .2
                .2  =0  .2  r3  .2  =0  .2
                  .2  .2  r2  .2  .2  .2`,
  },
  bombardier: {
    // The floor is high, so that craters can go deep. A keg pushed off a shelf bursts at once.
    title: 'the magazine',
    picture: `
                  .4  .4  .4  .4  .4  .4
                .4  .5  a6  a6  .4  .4  .4
              .4  .4  a6  [6  .4  .4  O4  .4
            .4  O4  .4  .4  .4  .4  .4  .5  .4
          .4  .4  .4  .4  b4  b4  .4  a6  a6  .4
        .4  .4  =0  .4  b4  x4  b4  .4  [6  a6  .4
          .4  .4  .4  .4  b4  b4  .4  .4  .4  .4
            .4  .4  .4  .4  .4  .4  .4  O4  .4
              .4  .4  a6  [6  .4  .4  .4  .4
                .4  .5  a6  a6  .4  .4  .4
                  .4  .4  .4  .4  .4  .4`,
  },
};
