import type { Drawing } from './drawing';

/**
 * The first room of a run. From the stairs, one turn's walk and a push send its sleeper off a ledge. The fall is
 * of two levels, since the foot of a higher cliff is out of the pusher's sight, and the preview would be in doubt.
 */
export const FIRST_ROOMS: readonly Drawing[] = [
  {
    title: 'the gatehouse',
    picture: `
            .4  .4  .4  .3  .2
          .4  O4  .4  .4  a2  .2
        x4  .4  .4  .4  m4  a2  .2
          .4  O4  .4  .4  a2  .2
            .4  .4  .4  .3  .2`,
  },
  {
    title: 'the dry cistern',
    picture: `
            .4  .4  .4  .4  .4
          .4  .4  .4  .4  a2  .4
        x4  .4  .4  .4  m4  a2  .3
          .4  .4  .4  .4  a2  .3
            .4  .4  .4  .4  .4`,
  },
  {
    title: 'the landing',
    picture: `
            .3  .2  .2  .2  .2
          a4  .3  .2  .2  .2  .2
        x4  a4  a4  a4  m4  .2  .2
          a4  a4  a4  .3  .2  .2
            .4  .4  .3  .2  .2`,
  },
];
