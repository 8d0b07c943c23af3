import type { Drawing } from './drawing';

export const FOUNDRY_ROOMS: readonly Drawing[] = [
  {
    // The warden cannot be pushed. Can you stay above it, or have its friends hit it?
    title: 'the crucible',
    picture: `
            .4  .4  .3  .2
          .4  .4  .4  .2  B2
        .4  .4  .4  .2  .2  .2
      .4  .4  .4  =0  A2  .2  x2
        .4  .4  .4  .2  .2  .2
          .4  .4  .2  C2  .2
            .4  E3  D2  .2`,
    cast: [['warden'], ['lancer'], ['cinder', 'cutpurse'], ['puffball'], ['puffball']],
  },
  {
    // A parapet stops a push, but not at its gate. Where do you make your stand?
    title: 'the bastion',
    picture: `
            .2  B2  .2  .2
          .3  .2  .2  .2  .2
        .4  .4  p4  p4  .2  .2
      r4  r4  g4  g4  r3  A2  x2
        .4  .4  .4  .2  .2  .2
          .4  .4  .2  C2  .2
            .3  E2  D2  .2`,
    cast: [['shieldbearer'], ['grenadier', 'weaver'], ['lancer'], ['cinder'], ['puffball']],
  },
  {
    // The road takes you anywhere in one turn, and them too. Which end do you fight at?
    title: 'the gantry',
    picture: `
            .2  B2  .2  .2
          .2  .2  .2  .2  .3
        .3  .2  .2  .2  .2  .4
      r4  r4  r4  r4  r4  A4  x4
        .4  .4  .2  =0  .2  .4
          .2  .2  .2  C2  .3
            .2  E2  D2  .2`,
    cast: [['lancer'], ['shieldbearer', 'cutpurse'], ['tinker'], ['cinder'], ['puffball']],
  },
  {
    // A ballista covers six lines. Can you fight so that only its friends stand on them?
    title: 'the proving ground',
    picture: `
            .4  .3  .2  .2
          .4  .4  .2  B2  .2
        .4  .4  .4  .2  .2  .2
      .4  .4  O4  .2  A2  .2  x2
        .4  .4  .4  .2  .2  .2
          .4  .4  .2  C2  .2
            .4  E3  D2  .2`,
    cast: [['ballista'], ['lancer', 'shieldbearer'], ['cinder', 'climber'], ['cutpurse'], ['puffball']],
  },
  {
    // A keg that falls bursts at once. Who is under it when you push?
    title: 'the powder store',
    picture: `
            .4  .4  .3  .2
          .4  .4  [4  .2  .2
        .4  .4  .4  .2  A2  .2
      .4  .4  .4  [4  .2  .2  x2
        .4  .4  .4  .2  .2  B2
          .4  .4  .2  C2  .2
            .3  E2  D2  .2`,
    cast: [['warden', 'shieldbearer'], ['grenadier'], ['cinder'], ['lancer', 'goat'], ['puffball']],
  },
  {
    // The tinker mends whatever you only wound. Can you reach it, or kill with single blows?
    title: 'the slag heap',
    picture: `
            .2  .2  ,2  .3
          .2  .2  B2  ,3  .4
        .4  .4  .2  .2  .4  .4
      .4  .4  .4  .4  ,4  .5  A5
        .4  .4  .2  .2  .4  x5
          .3  .2  C2  ,3  .4
            .2  E2  D2  .3`,
    cast: [['tinker'], ['shieldbearer', 'lancer'], ['lancer', 'ram'], ['cutpurse', 'cinder'], ['puffball']],
  },
  {
    // Your ledge gives way under whoever stands on it. Can you leave a foe there when it drops?
    title: 'the rusted walkway',
    picture: `
            .2  .2  .2  .2
          .3  -4  .2  .2  .2
        .4  .4  -4  .2  B2  .2
      .4  .4  .4  -4  .4  A4  x3
        .4  .4  -4  .2  .2  .2
          .3  -4  .2  .2  .2
            .2  C2  D2  E2`,
    cast: [['lancer'], ['weaver', 'lobber'], ['warden', 'shieldbearer'], ['cinder'], ['puffball']],
  },
  {
    // A web slows you while a climber comes straight up the cliff. Which do you answer first?
    title: 'the casting floor',
    picture: `
            .4  .4  .4  .3
          .4  .4  .2  .2  .2
        .4  .4  .2  B2  =0  .2
      .4  .4  .4  .2  .2  .2  A2
        .4  &4  .2  .2  .2  x2
          .4  .4  .2  C2  .2
            .4  .3  D2  E2`,
    cast: [['weaver'], ['climber'], ['lancer', 'goat'], ['cinder', 'cutpurse'], ['puffball']],
    sleepers: 'C',
  },
];
