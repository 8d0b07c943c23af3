import type { Drawing } from './drawing';

/** The kinds that fill the last post of most rooms. */
const STRAYS = ['puffball', 'cutpurse', 'climber'] as const;

export const FOUNDRY_ROOMS = [
  {
    // The warden cannot be pushed, but a leap from the rim kills it. Can you afford to be down there?
    title: 'the crucible',
    picture: `
            .4  .4  .4  .4
          .4  .4  .4  .3  B4
        .4  .4  .1  .1  .2  .4
      .4  .4  .1  =0  A1  .1  x4
        .4  .4  .1  .1  D1  .4
          .4  .4  .1  E1  .4
            .4  .4  C4  .4`,
    cast: [['warden'], ['lancer'], ['shieldbearer'], ['cinder'], STRAYS],
  },
  {
    // They hold the bastion, and a parapet stops a push. Do you storm the gate, or climb the wall?
    title: 'the bastion',
    picture: `
            .2  .2  .3  .4
          C2  .2  .4  .4  .4
        .2  .2  .2  p4  B4  .2
      r2  r2  r2  r3  g4  .4  .2
        .2  .2  .4  .4  .4  .2
          D2  .2  A4  .4  .2
            .2  .2  E2  x2`,
    cast: [['shieldbearer'], ['grenadier', 'weaver'], ['lancer'], ['cinder'], STRAYS],
  },
  {
    // The road takes you anywhere in one turn, and them too. Which end do you fight at?
    title: 'the gantry',
    picture: `
            .2  .2  .2  .2
          .2  .2  .2  C2  .3
        .3  .2  .2  .2  .2  .4
      r4  r4  r4  r4  r4  A4  x4
        .4  .4  .4  .4  .4  B4
          .3  .2  =1  .2  .3
            .2  D2  E2  .2`,
    cast: [['lancer'], ['shieldbearer', 'cutpurse'], ['tinker'], ['cinder'], STRAYS],
  },
  {
    // A ballista covers six lines from the end of a pier. Do you go out to topple it, or let it shoot its friends?
    title: 'the proving ground',
    picture: `
            .4  .3  x2  .2
          .4  .4  .2  .2  .2
        .4  .4  .2  B2  .2  .2
      .4  .4  O4  .2  .2  A4  .2
        .4  .4  .4  .4  .4  .2
          .4  .4  .2  C2  .2
            .3  D2  E2  .2`,
    cast: [['ballista'], ['lancer', 'shieldbearer'], ['shieldbearer'], ['cinder'], STRAYS],
  },
  {
    // A keg that falls bursts at once. Who is under it when you push?
    title: 'the powder store',
    picture: `
            .4  .3  .2  .2
          .4  [4  .2  E2  .2
        .4  .4  .2  .2  .4  .3
      .4  .4  .4  D2  [4  B4  x4
        .4  .4  [4  A2  .4  .4
          .4  .2  C2  .2  .3
            .3  .2  .2  .2`,
    cast: [['warden', 'shieldbearer'], ['grenadier'], ['cinder'], ['lancer', 'goat'], STRAYS],
  },
  {
    // The tinker mends whatever you only wound. Can you reach it, or kill with single blows?
    title: 'the slag heap',
    picture: `
            .2  B2  ,2  .3
          .3  .2  .2  .4  .4
        .4  .4  .4  .4  .2  .4
      .4  .4  .3  .2  ,2  .5  A5
        .4  .4  .4  .4  .4  x5
          .3  .2  .2  .2  .4
            .2  E2  C2  D3`,
    cast: [['tinker'], ['shieldbearer', 'lancer'], ['lancer', 'ram'], ['cutpurse', 'cinder'], STRAYS],
  },
  {
    // Your ledge gives way under whoever stands on it. Can you leave a foe there when it drops?
    title: 'the rusted walkway',
    picture: `
            .2  .2  .2  .2
          B3  .2  .2  .2  .2
        .4  .4  -4  C2  .2  .2
      .4  .4  .4  .4  -4  A4  x3
        .4  .4  -4  .4  .2  .2
          .3  .2  .2  .2  .2
            .2  .2  D2  E2`,
    cast: [['lancer'], ['weaver', 'lobber'], ['warden', 'shieldbearer'], ['cinder'], STRAYS],
  },
  {
    // A web slows you while a climber comes straight up the cliff. Which do you answer first?
    title: 'the casting floor',
    picture: `
            .4  .4  .4  .3
          .4  .4  .2  .2  .2
        .4  .4  .2  .2  =1  .2
      .4  .4  .4  A2  .2  .2  D2
        .4  &4  .2  .2  .2  x2
          .4  .4  .2  C2  B2
            .4  .3  .2  E2`,
    cast: [['weaver'], ['climber'], ['lancer', 'goat'], ['shieldbearer'], STRAYS],
    sleepers: 'C',
  },
] satisfies readonly Drawing[];
