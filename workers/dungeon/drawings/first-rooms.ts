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
  {
    // There is a drop on both sides, and a stair at each end. Which way will the others come up?
    title: 'the causeway',
    picture: `
            .2  .2  .2  .2
          .3  C2  .2  .2  .2
        .4  .4  .2  .2  .2  .3
      .4  .4  .4  A4  .4  .4  x4
        .4  .4  .4  .2  .2  .3
          .3  .2  .2  .2  .2
            .2  .2  B2  .2`,
    cast: [['guard'], ['guard', 'archer'], ['guard']],
  },
  {
    // The balcony runs round half the room. Do you go along it to meet them, or drop behind them?
    title: 'the balcony',
    picture: `
            .4  .4  .4  .3
          .4  A4  .2  .2  .2
        .4  .4  .2  O2  .2  .2
      .4  .4  .2  C2  .2  .2  x2
        .4  .4  .2  .2  O2  .2
          B4  .4  .2  .2  .2
            .4  .4  .3  .2`,
    cast: [['guard'], ['archer', 'sentry'], ['guard']],
  },
  {
    // The altar is the highest ground, and they must walk round to reach it. Do you leap as they pass?
    title: 'the altar steps',
    picture: `
            .2  .2  .2  .2
          .2  .2  .2  .2  .2
        .3  .4  .5  .2  .2  .2
      .4  .4  .5  A5  .2  .2  x2
        .3  .4  .5  .5  .2  .2
          .2  .2  .3  .2  C2
            B2  .2  .2  .2`,
    cast: [['guard'], ['guard'], ['hound', 'guard']],
  },
];
