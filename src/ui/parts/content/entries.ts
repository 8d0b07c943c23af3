import { ACTIONS } from '../../../shared/content/actions';
import { HEROES } from '../../../shared/content/heroes';
import { ITEMS } from '../../../shared/content/items';
import { type Look, PLAIN_LOOK } from '../../../shared/content/look';
import { MONSTERS } from '../../../shared/content/monsters';
import { OMENS, type OmenKind } from '../../../shared/content/omens';
import { FAMILY_TITLES, RELICS, type RelicKind } from '../../../shared/content/relics';
import type { HeroView } from '../../../shared/protocol/view';
import { rowIn } from './rows';

export interface Entry extends Partial<Pick<RelicKind, 'drawback' | 'family' | 'rarity' | 'teaches'>> {
  readonly title: string;
  readonly text: string;
  readonly look: Look;
  readonly aimed: boolean;
  readonly pushes?: true;
}

const TABLES = { unit: { ...MONSTERS, ...HEROES }, action: ACTIONS, item: ITEMS, relic: RELICS };

/** How to show a piece of content. Content that has been removed from the game is shown by its name. */
export function entryFor(table: keyof typeof TABLES, name: string): Entry {
  return {
    title: name,
    text: '',
    look: PLAIN_LOOK,
    aimed: false,
    ...rowIn<Partial<Entry>>(TABLES[table], name),
  };
}

/** Such as "Missiles, rare. It gives you the Throw action." Nothing is said of an action that the hero has. */
export function relicFacts(name: string, hero?: Pick<HeroView, 'actions'>): string {
  const { family, rarity, teaches } = entryFor('relic', name);
  const isNew = teaches && !hero?.actions.some((action) => action.name === teaches);
  const lesson = isNew ? ` It gives you the ${ACTIONS[teaches].title} action.` : '';
  return family
    ? `It is a ${rarity ? `${rarity} ` : ''}relic of the ${FAMILY_TITLES[family]} family.${lesson}`
    : '';
}

export function omenFor(name: string): OmenKind {
  return rowIn(OMENS, name) ?? { title: name, danger: '', prize: '' };
}
