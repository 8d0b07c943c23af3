import type { RegionDrawings } from './drawing';

export const CRYPT_DRAWINGS: RegionDrawings = {
  rooms: [
    {
      // One stair leads up, and whoever holds its head can throw everyone else off.
      title: 'the catafalque',
      picture: `
              .2  .2  .2  .2  .2
            .2  O2  .2  .2  O2  .2
          .2  .2  a5  a5  a5  .2  .2
        .2  .3  a4  a5  x5  a5  .2  .2
          .2  .2  a5  a5  a5  .2  .2
            .2  O2  .2  .2  O2  .2
              .2  .2  .2  .2  .2`,
    },
    {
      // The prize lies at the bottom, overlooked from all round.
      title: 'the ossuary',
      picture: `
              .4  .4  .4  .4  .4
            .4  .4  .4  .4  .3  .4
          .4  .4  ,1  a1  a2  .4  .4
        .4  .4  a1  x1  a1  ,1  .4  .4
          .4  .4  a2  a1  ,1  .4  .4
            .4  .3  .4  .4  .4  .4
              .4  .4  .4  .4  .4`,
    },
    {
      // Two spans, each one cell wide: anyone on them can be shoved off from the bank.
      title: 'the broken nave',
      picture: `
              .3  .3  :0  :0  .4
            .3  .3  a3  a4  a4  .4
          .3  O3  .3  :0  :0  .4  .4
        .3  .3  .3  :0  :0  .4  x4  .4
          .3  O3  .3  :0  :0  .4  .4
            .3  .3  a3  a4  a4  .4
              .3  .3  :0  :0  .4`,
    },
    {
      // The aisle is the quick way through, and both galleries look down on it.
      title: 'the galleries',
      picture: `
              a4  a4  x4  a4  a4
            .3  a4  a4  a4  a4  a4
          .2  .2  .2  .2  .2  .2  .2
        .2  .2  O2  .2  .2  O2  .2  .2
          .2  .2  .2  .2  .2  .2  .2
            b4  b4  b4  b4  b4  .3
              b4  b4  b4  b4  b4`,
    },
    {
      // The way up winds round a well, with a longer fall at each step.
      title: 'the winding stair',
      picture: `
              .2  .2  .2  .2
            .2  a3  a4  a4  .2
          .2  .2  :0  :0  a5  .2
        .2  .2  :0  :0  :0  a5  .2
          .2  x6  :0  :0  a5  .2
            .2  b6  b6  b6  .2
              .2  .2  .2  .2`,
    },
    {
      // Open graves between the aisles: every other step is beside a drop.
      title: 'the open graves',
      picture: `
              .3  .3  .3  .3  .3
            .3  :0  .3  .3  :0  .3
          .3  .3  .3  a5  .3  .3  .3
        .3  :0  .3  x5  a5  a4  :0  .3
          .3  .3  .3  a5  .3  .3  .3
            .3  :0  .3  .3  :0  .3
              .3  .3  .3  .3  .3`,
    },
  ],
  vaults: [
    {
      // The chest stands on a height, with a fall on either hand.
      title: 'the reliquary',
      picture: `
            %2  %2  %2
          %3  %3  %5  %5
        %3  %3  %4  %5  $5
          %3  %2  %5  %5
            %2  %2  %2`,
    },
    {
      // The way to the chest runs between two shafts.
      title: 'the treasury',
      picture: `
            %3  %3  %3
          %3  :0  %3  %3
        %3  %3  %3  %3  $4
          %3  :0  %3  %3
            %3  %3  %3`,
    },
  ],
};
