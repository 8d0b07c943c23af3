import { dailyOf } from '../daily';
import { readChoice } from '../parse-input';
import { Refusal } from '../refusal';
import { HEROES, type HeroName } from './heroes';
import type { RelicName } from './relics';
import type { TwistKind } from './twists';

/** A hero with a twist of its own: a starting relic, and an omen or a modifier as its drawback. */
export interface KitKind extends TwistKind {
  /** The gist. The rows of its relic and its drawback give the details. */
  readonly text: string;
  readonly hero: HeroName;
  readonly relic: RelicName;
}

// A link is read in lower case, so each name is one such word.
const TABLE = {
  usurper: {
    title: 'Usurper',
    text: 'Your strikes deal more from behind and spin an enemy’s mark, but each room has an extra enemy.',
    hero: 'delver',
    relic: 'stiletto',
    modifier: 'crowds',
  },
  bull: {
    title: 'Bull',
    text: 'Your strikes also shove, but enemy attacks deal 1 more damage.',
    hero: 'delver',
    relic: 'bullHorn',
    omen: 'bloodMoon',
  },
  pikeman: {
    title: 'Pikeman',
    text: 'Your spear shoves enemies, but your weapons deal 1 damage at most.',
    hero: 'delver',
    relic: 'leadShaft',
    omen: 'ironhide',
  },
  skylark: {
    title: 'Skylark',
    text: 'You can leap in any direction, but attacks deal you 1 more damage.',
    hero: 'delver',
    relic: 'wings',
    modifier: 'veterans',
  },

  fisher: {
    title: 'Fisher',
    text: 'You can hook enemies from afar, but your weapons deal 1 damage at most.',
    hero: 'wrestler',
    relic: 'grapnel',
    omen: 'ironhide',
  },
  falconer: {
    title: 'Falconer',
    text: 'A spear thrown from above comes back to you, but enemies move farther.',
    hero: 'wrestler',
    relic: 'hawkFeather',
    modifier: 'swiftFoes',
  },
  titan: {
    title: 'Titan',
    text: 'Your leaps hurt and shove every enemy beside you, but each room has an extra enemy.',
    hero: 'wrestler',
    relic: 'quakeBoots',
    omen: 'throng',
  },
  whaler: {
    title: 'Whaler',
    text: 'You carry a heavy spear, but enemies have 1 more health.',
    hero: 'wrestler',
    relic: 'harpoon',
    modifier: 'thickHides',
  },

  hunter: {
    title: 'Hunter',
    text: 'You can throw a spear in every turn, but enemies move much farther.',
    hero: 'corsair',
    relic: 'quiver',
    omen: 'chase',
  },
  drover: {
    title: 'Drover',
    text: 'Your kicks and hooks also deal 1 damage, but enemies have 1 more health.',
    hero: 'corsair',
    relic: 'yoke',
    modifier: 'thickHides',
  },
  sapper: {
    title: 'Sapper',
    text: 'Your spear explodes, but you start with 2 less health.',
    hero: 'corsair',
    relic: 'powderTip',
    modifier: 'frailty',
  },
  comet: {
    title: 'Comet',
    text: 'Your leaps sink the ground around you, but one miss makes an enemy furious.',
    hero: 'corsair',
    relic: 'meteor',
    omen: 'frenzy',
  },
} as const satisfies Record<string, KitKind>;

export type KitName = keyof typeof TABLE;
export const KITS: Readonly<Record<KitName, KitKind>> = TABLE;
export const KIT_NAMES = Object.keys(TABLE) as KitName[];

/** The kit that a flag or a link names, if it can go with this hero and this normalised seed. */
export function readKit(flag: string, text: string, run: { hero?: string; seed?: string }): KitName {
  const kit = readChoice(flag, text, KIT_NAMES);
  const { hero } = KITS[kit];
  if ((run.hero ?? hero) !== hero)
    throw new Refusal(
      `${flag} ${kit} is for the ${HEROES[hero].title}, so it cannot go with hero ${run.hero}.`,
    );
  if (dailyOf(run.seed ?? ''))
    throw new Refusal(`${flag} ${kit} cannot go with a daily, which has a twist of its own.`);
  return kit;
}
