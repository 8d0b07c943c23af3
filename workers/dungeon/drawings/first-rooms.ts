import type { Drawing } from './drawing';

/** The first shut room of a run. On the first turn, a short walk and a push send the foe at A off a ledge. */
export const FIRST_ROOMS: readonly Drawing[] = [
  {
    // Two ramps lead up. Which do you hold?
    title: 'the gatehouse',
    picture: `
            .4  .4  .3  .2
          .4  O4  .4  .2  B2
        .4  .4  .4  .2  .2  .2
      .4  .4  .4  A4  .2  x2  .2
        .4  .4  .4  .2  .2  .2
          .4  O4  .4  .2  C2
            .4  .4  .3  .2`,
    cast: [['guard'], ['guard'], ['hound', 'sentry']],
  },
  {
    // The others are below you. Do you wait for them, or leap?
    title: 'the dry cistern',
    picture: `
            .4  .4  .4  .4
          .4  .4  .4  .2  .3
        .4  .4  .4  .2  B2  .3
      .4  .4  .4  A4  .2  .2  .3
        .4  .4  .4  .2  C2  x3
          .4  .4  .4  .2  .4
            .4  .4  .4  .4`,
    cast: [['guard'], ['guard'], ['guard', 'sentry']],
  },
];
