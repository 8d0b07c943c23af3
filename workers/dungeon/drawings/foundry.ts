import type { RegionDrawings } from './drawing';

export const FOUNDRY_DRAWINGS: RegionDrawings = {
  rooms: [
    {
      // A fast road round the lip of the melt, and a slow, safe floor below it.
      title: 'the crucible',
      picture: `
                .2  .2  .2  .2  .2
              .2  ,2  .2  .2  .2  .2
            .2  .2  r4  r4  r4  r3  r2
          .2  .2  r4  =0  =0  r4  .2  .2
        .2  x4  r4  =0  =0  =0  r4  .2  .2
          .2  .2  r4  =0  =0  r4  .2  .2
            r2  r3  r4  r4  r4  .2  ,2
              .2  .2  .2  .2  .2  ,2
                .2  .2  .2  .2  .2`,
    },
    {
      // Nobody can be shoved off the battlements, so the fight is on the ramp.
      title: 'the bastion',
      picture: `
              .2  .2  .2  .2  .2  .2
            .2  =0  =0  .2  .2  .2  .2
          .2  .2  .2  .2  p5  p5  .2  .2
        r2  r2  r3  r4  g5  X5  p5  .2  .2
          .2  .2  .2  .2  p5  p5  .2  .2
            .2  =0  =0  .2  .2  .2  .2
              .2  .2  .2  .2  .2  .2`,
    },
    {
      // The gantry crosses in one turn; whoever stops on it is over the lava.
      title: 'the gantry',
      picture: `
              .3  .3  .2  .2  .3  .3
            .3  .3  =0  =0  =0  .3  .3
          .3  .3  =0  =0  =0  =0  .3  .3
        r3  r4  r5  r5  r5  r5  r5  r4  r3
          .3  .3  =0  x5  a5  =0  .3  .3
            .3  ,3  =0  =0  =0  ,3  .3
              .3  .3  .2  .2  .3  .3`,
    },
    {
      // Channels cut the floor into strips, each a cliff above the last.
      title: 'the casting floor',
      picture: `
              a4  a4  x4  a4  a4
            .3  a4  a4  a4  a4  .3
          .2  =0  =0  .2  =0  =0  .2
        r2  r2  r2  r2  r2  r2  r2  r2
          .2  =0  =0  .2  =0  =0  .2
            .3  b4  b4  b4  b4  .3
              b4  b4  O4  b4  b4`,
    },
    {
      // The heap is slow to climb on one side, and sheer above the lava on the other.
      title: 'the slag heap',
      picture: `
              .2  .2  .2  .2  .2
            .2  ,3  ,3  ,4  .2  .2
          .2  ,3  ,4  a5  a5  =0  .2
        .2  ,3  ,4  ,5  x6  =0  =0  .2
          .2  ,3  ,4  a5  a5  =0  .2
            .2  ,3  ,3  ,4  .2  .2
              .2  .2  .2  .2  .2`,
    },
  ],
  vaults: [
    {
      // The chest is at the end of a pier, with lava on both sides.
      title: 'the mint',
      picture: `
            %3  %3  =0
          %3  %3  %3  =0
        %3  %3  %3  %3  $3
          %3  %3  %3  =0
            %3  %3  =0`,
    },
    {
      // Two shelves overlook the floor that the chest lies on.
      title: 'the strongroom',
      picture: `
            %4  %4  %4
          %3  %2  %2  %4
        %2  %2  %2  $2  =0
          %3  %2  %2  %4
            %4  %4  %4`,
    },
  ],
};
