import type { Drawing } from './drawing';

export const CRYPT_ROOMS = [
  {
    // A stair leads up on each side of you. Which do you hold, while you are shot at?
    title: 'the catafalque',
    picture: `
            .2  .2  .2  .2
          .2  A2  .3  .2  .2
        .4  .4  .4  .4  .2  D2
      .4  .4  x4  .4  .4  C2  .2
        .4  .4  .4  .4  .2  .2
          .2  .2  .3  .2  .2
            E2  .2  B2  .2`,
    cast: [['guard'], ['guard', 'revenant'], ['archer'], ['hound', 'sentry'], ['hound']],
  },
  {
    // A leap into the pit kills one foe, and leaves you at the bottom. When is it worth it?
    title: 'the ossuary',
    picture: `
            .4  .4  .4  .4
          .4  .4  .4  .3  .4
        .4  .4  ,2  .2  .2  C4
      .4  .4  .2  A2  x2  .2  .4
        .4  .4  .2  .2  B2  .4
          .4  .4  .2  .2  .4
            .4  E4  D4  .4`,
    cast: [['guard', 'revenant'], ['guard', 'revenant'], ['ram', 'guard'], ['archer'], ['hound']],
  },
  {
    // A ram cannot stop at an edge. Where do you stand to lure it over one?
    title: 'the broken nave',
    picture: `
            B2  .2  E2  .3
          .3  .2  .2  .2  .4
        .4  .4  .2  .2  .2  D4
      .4  .4  .4  .4  .4  A4  x4
        .4  .4  .4  .4  .4  .4
          .4  .2  .2  .2  .4
            .3  .2  .2  C3`,
    cast: [['ram'], ['guard', 'revenant'], ['guard'], ['archer', 'sapper'], ['hound']],
  },
  {
    // You come in along the aisle, with a gallery on each side. Which of them do you take?
    title: 'the galleries',
    picture: `
            .3  .4  .4  A4
          .2  .4  .4  .4  .4
        .2  .2  C2  .2  .2  .3
      .2  .2  .2  .2  .2  .2  x2
        .2  .2  .2  .2  .2  .3
          B3  .4  .4  .4  .4
            .4  .4  D4  E4`,
    cast: [['archer'], ['guard'], ['guard', 'revenant', 'ram'], ['hound'], ['hound']],
  },
  {
    // One stair is long and one is short, and you cannot hold both. Which foes do you drop on before they climb?
    title: 'the winding stair',
    picture: `
            .4  .4  .3  .3
          .4  .4  .1  .1  B3
        .4  .4  .1  A1  D1  .2
      .4  .4  .4  .1  O1  .1  .2
        .4  .4  .1  E1  .1  .2
          .3  .1  .1  x1  C1
            .2  .1  .1  .2`,
    cast: [['guard'], ['guard'], ['revenant', 'guard'], ['archer', 'sapper'], ['hound']],
  },
  {
    // The hounds arrive first, and the guard behind them. Can you make one blow count twice?
    title: 'the kennels',
    picture: `
            .2  .2  .2  .2
          .3  B2  C2  .2  .2
        .4  .4  .2  .4  A4  .4
      .4  .4  .4  .4  O4  x4  .4
        .4  .4  .2  .4  .4  D4
          .3  E2  .2  .2  .3
            .2  .2  .2  .2`,
    cast: [['guard', 'revenant'], ['hound'], ['ram', 'guard'], ['hound'], ['hound']],
  },
  {
    // A boulder stands at the head of the slope. Do you roll it now, or wait until they line up?
    title: 'the rolling road',
    picture: `
            .4  .2  .2  .2
          .4  .4  .2  .2  .2
        .4  .4  .4  .2  .2  .2
      .4  .4  &4  .3  .2  A2  x2
        .4  .4  .4  .3  .2  D2
          .4  .4  .2  .2  B2
            .4  C2  E2  .2`,
    cast: [['guard', 'ram'], ['bowler', 'archer'], ['guard', 'revenant'], ['hound', 'sentry'], ['hound']],
  },
  {
    // A sentry will ring the sleeper awake. Which of them do you stop first?
    title: 'the sleepers’ shelf',
    picture: `
            .3  .2  .2  .2
          .4  .4  -4  B4  .2
        .4  .4  .2  .2  .2  .2
      .4  .4  .4  .2  x2  A2  .2
        .4  .4  .4  .4  C4  .2
          .4  .3  .2  .2  .2
            .2  D2  E2  .2`,
    cast: [['sentry'], ['ram', 'revenant'], ['guard'], ['sapper', 'archer'], ['hound']],
    sleepers: 'B',
  },
] satisfies readonly Drawing[];
