import type { RegionDrawings } from './drawing';

export const CAVES_DRAWINGS: RegionDrawings = {
  rooms: [
    {
      // A high island, with two fords to it and deep water under its cliffs.
      title: 'the island',
      picture: `
                .2  .2  *2  *2  .2
              .2  .2  ~0  ~0  .2  .2
            .2  ~0  ~0  ~0  ~0  .2  .2
          .2  ~0  ~0  a4  a4  .3  ~0  .2
        .2  .2  ~0  a4  x4  a4  ~0  ~0  .2
          .2  ~0  .3  a4  a4  ~0  ~0  .2
            .2  .2  ~0  ~0  ~0  ~0  *2
              .2  .2  ~0  ~0  .2  *2
                .2  .2  .2  .2  .2`,
    },
    {
      // The reeds hide both the foes and the water, except from the rock in their midst.
      title: 'the reed beds',
      picture: `
              .2  *2  *2  .2  .2
            .2  *2  ~0  *2  *2  .2
          .2  *2  *2  a4  .3  ~0  .2
        .2  ~0  *2  a4  x4  *2  *2  .2
          .2  *2  *2  a4  *2  ~0  .2
            .2  *2  ~0  *2  *2  .2
              .2  .2  *2  *2  .2`,
    },
    {
      // Three shelves fall to a pool: each shove sends a foe one shelf nearer.
      title: 'the cascade',
      picture: `
              .4  a5  a6  x6  a6
            .4  .4  a6  a6  a6  a6
          .4  .4  .4  .4  .4  .4  .4
        .4  .4  *4  .4  .4  .4  .4  .3
          .3  b2  b2  b2  b2  b2  .2
            .2  b2  ~0  ~0  ~0  .2
              .2  ~0  ~0  ~0  .2`,
    },
    {
      // A funnel, whose every slope leads down to the hole.
      title: 'the sinkhole',
      picture: `
                .4  .4  .4  *4  *4
              .4  .4  .3  .4  .4  .4
            .4  .4  a2  a2  a2  .4  .4
          *4  .4  a2  :0  :0  a2  .4  .4
        *4  .4  x2  :0  :0  :0  a2  .4  .4
          .4  .4  a2  :0  :0  a2  .4  .4
            .4  .4  a2  a2  a2  .4  *4
              .4  .4  .4  .3  .4  *4
                .4  .4  .4  .4  .4`,
    },
    {
      // The ridge is the short way across, and has water on both sides.
      title: 'the hog’s back',
      picture: `
              .2  .2  *2  .2  .2  .2
            .2  ~0  ~0  ~0  ~0  ~0  .2
          .3  ~0  ~0  a5  a5  ~0  ~0  .3
        .3  .4  a5  a5  x5  a5  a5  .4  .3
          .3  ~0  ~0  ~0  ~0  ~0  ~0  .3
            .3  .3  ~0  ~0  ~0  *3  .3
              .3  .3  .3  .3  *3  .3`,
    },
  ],
  vaults: [
    {
      // Water lies behind the chest, so whoever takes it has their back to it.
      title: 'the pearl bed',
      picture: `
            %4  %4  %4
          %3  %2  %2  ~0
        %3  %2  %2  $2  ~0
          %3  %2  %2  ~0
            %4  %4  %4`,
    },
    {
      // A shelf runs round a pool to the chest.
      title: 'the smugglers’ hoard',
      picture: `
            %3  %4  %4
          %3  %3  %4  %4
        %3  %3  ~0  %4  $4
          %3  %2  ~0  %4
            %2  %2  %2`,
    },
  ],
};
