import type { Drawing } from './drawing';

/** The kinds that fill the last post of most rooms. */
const STRAYS = ['puffball', 'hound', 'cutpurse'] as const;

export const CAVES_ROOMS = [
  {
    // An angler reels you in across the water. Can you keep off its lines, or put a foe on them?
    title: 'the island',
    picture: `
            .2  B2  .2  .2
          .3  .2  .2  .2  .2
        .4  .4  .4  .2  .2  .2
      .4  .4  .4  x4  ~1  A2  .2
        .4  .4  .4  E4  .2  .2
          D3  .2  .4  C4  .2
            .2  .2  .2  .2`,
    cast: [['angler'], ['ooze', 'guard'], ['shieldbearer', 'ram'], ['goat'], STRAYS],
  },
  {
    // You come in among reeds, which hide you from whatever shoots, but burn. Which knoll do you make for?
    title: 'the reed beds',
    picture: `
            .2  .2  B2  A2
          *2  .3  .4  .2  ~1
        .2  *2  .4  .4  .2  ~1
      .2  .2  *2  .2  .2  .2  .2
        .2  .3  .4  .4  *2  x2
          *2  .4  .4  .2  C2
            ~1  E2  D2  .2`,
    cast: [['archer'], ['cinder', 'guard'], ['ooze'], ['angler'], STRAYS],
  },
  {
    // The goat wants to be above you, and every shelf is a fall. Who pushes whom?
    title: 'the cascade',
    picture: `
            .2  .5  .5  .4
          .3  .2  .5  A5  .4
        .4  .4  .2  .2  .3  .3
      .4  .4  .4  .4  B4  .2  x2
        .4  .4  .4  .2  .2  .2
          .4  .2  C2  .2  .2
            .3  D2  E2  .2`,
    cast: [['goat'], ['ooze', 'shieldbearer'], ['angler'], ['shieldbearer', 'ooze'], STRAYS],
  },
  {
    // A fall does not hurt a climber, and there is one pool. Which foe do you keep it for?
    title: 'the sinkhole',
    picture: `
            .3  .2  .2  .3
          .4  .2  .2  .2  .4
        .4  .4  .4  .4  .4  B4
      .4  .4  .4  ~1  .2  .2  x4
        .4  .4  .4  A2  .2  .4
          .4  .4  C4  .2  .3
            .4  E4  D3  .2`,
    cast: [['climber'], ['ooze', 'ram'], ['shieldbearer', 'cutpurse'], ['archer', 'lobber'], STRAYS],
  },
  {
    // The ridge is one cell wide, and a shield comes along it. How do you get round the shield?
    title: 'the hog’s back',
    picture: `
            .2  .2  C2  .2
          D2  .2  .2  .2  .2
        .3  .2  .2  .2  .2  .3
      .4  .4  .4  .4  A4  x4  .4
        .4  .4  .4  .2  .2  .4
          .4  .2  .2  .2  .3
            B3  .2  E2  .2`,
    cast: [['shieldbearer'], ['cutpurse', 'goat'], ['angler', 'archer'], ['hound'], ['hound']],
  },
  {
    // A puffball bursts when it dies. Can you drop it among its friends?
    title: 'the mushroom cellar',
    picture: `
            .4  .4  .3  E2
          A4  .2  C2  B2  .2
        .4  .2  .2  .4  .2  ~1
      .4  .4  .4  .4  .4  .2  ~1
        .4  .2  .2  .4  D2  .2
          .4  .2  .2  .3  .2
            .3  .2  .2  x2`,
    cast: [['puffball'], ['ooze'], ['shieldbearer', 'climber'], ['lobber', 'naiad'], STRAYS],
  },
  {
    // The tide floods the low ground. Can you keep the foes down there until it does?
    title: 'the tidal flats',
    picture: `
            B4  .3  ;2  .2
          .4  .4  ;2  ;2  .2
        .4  .4  ;2  .2  .2  .2
      .4  .4  .4  ;2  ~1  A2  .2
        .4  .4  E4  ;2  .2  .2
          .4  .4  .2  C2  x3
            D4  .3  .2  .3`,
    cast: [['naiad', 'angler'], ['ooze', 'ram'], ['cutpurse', 'shieldbearer'], ['hound'], ['hound']],
  },
  {
    // A bowler holds the only ground above yours. Do you climb to it, or hide from its boulders?
    title: 'the scree',
    picture: `
            .2  .3  .4  .4
          ~1  .2  .4  .5  .5
        .3  .2  .2  .5  x5  A5
      .4  .4  .4  .2  D2  .3  .3
        .4  .4  .4  .2  B2  C2
          .4  .4  .2  .2  .2
            .3  .2  .2  E2`,
    cast: [['bowler'], ['goat', 'ram'], ['ooze', 'cutpurse'], ['puffball', 'hound'], STRAYS],
    sleepers: 'C',
  },
] satisfies readonly Drawing[];
