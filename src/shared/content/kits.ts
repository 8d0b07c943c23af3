import { dailyOf } from '../daily';
import { readChoice } from '../parse-input';
import { Refusal } from '../refusal';
import { HEROES, type HeroName } from './heroes';
import type { RelicName } from './relics';
import type { TwistKind } from './twists';

/** A hero with a twist of its own: a starting relic, and an omen or a modifier as its drawback. */
export interface KitKind extends TwistKind {
  readonly hero: HeroName;
  readonly relic: RelicName;
}

// A link is read in lower case, so each name is one such word.
const TABLE = {
  angler: { title: 'Angler', hero: 'delver', relic: 'grapnel', omen: 'ironhide' },
  bull: { title: 'Bull', hero: 'delver', relic: 'bullHorn', omen: 'bloodMoon' },
  pikeman: { title: 'Pikeman', hero: 'delver', relic: 'leadShaft', omen: 'champion' },
  skylark: { title: 'Skylark', hero: 'delver', relic: 'wings', modifier: 'veterans' },

  comet: { title: 'Comet', hero: 'wrestler', relic: 'meteor', omen: 'frenzy' },
  falconer: { title: 'Falconer', hero: 'wrestler', relic: 'hawkFeather', modifier: 'swiftFoes' },
  titan: { title: 'Titan', hero: 'wrestler', relic: 'girdle', omen: 'throng' },
  whaler: { title: 'Whaler', hero: 'wrestler', relic: 'harpoon', modifier: 'thickHides' },

  hunter: { title: 'Hunter', hero: 'corsair', relic: 'quiver', omen: 'chase' },
  jester: { title: 'Jester', hero: 'corsair', relic: 'foolsCap', omen: 'throng' },
  sapper: { title: 'Sapper', hero: 'corsair', relic: 'powderTip', modifier: 'frailty' },
  usurper: { title: 'Usurper', hero: 'corsair', relic: 'crown', modifier: 'crowds' },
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
