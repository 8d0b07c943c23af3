import type { ComponentProps, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ACTIONS } from '../../../shared/content/actions';
import { HEROES } from '../../../shared/content/heroes';
import { ITEMS } from '../../../shared/content/items';
import type { Look } from '../../../shared/content/look';
import { DIFFICULTY_STEPS, MODIFIERS } from '../../../shared/content/modifiers';
import { MONSTERS } from '../../../shared/content/monsters';
import { describePhase } from '../../../shared/content/monsters/kind';
import { OMENS } from '../../../shared/content/omens';
import { RELICS } from '../../../shared/content/relics';
import { TRAITS } from '../../../shared/content/traits';
import { TWIST_NAMES } from '../../../shared/content/twists';
import { fullText } from '../../../shared/content/wording';
import type { Page } from '../../page/mode';
import { relicFacts } from '../../parts/content/entries';
import { Portrait } from '../../parts/content/portrait';
import { Emblem } from '../../parts/emblems/emblem';
import { twistFor } from '../../parts/score/twist';
import { Button } from '../../parts/widgets/buttons';
import { Dialog } from '../../parts/widgets/dialog';
import { GROUND_FEATURES, TERRAIN_ARTICLES } from './ground-articles';
import { FURTHER_RULES, MAIN_RULES } from './rule-articles';

interface Article {
  readonly title: string;
  readonly text: string;
  readonly look?: Look;
  readonly emblem?: ComponentProps<typeof Emblem>;
  readonly facts?: string;
}

function articlesOf(texts: Readonly<Record<string, string>>): Article[] {
  return Object.entries(texts).map(([title, text]) => ({ title, text }));
}

export const CHAPTERS: Readonly<Record<string, readonly Article[]>> = {
  Enemies: Object.values(MONSTERS).map((monster) => ({
    ...monster,
    text: [
      monster.text,
      ...(monster.traits ?? []).flatMap((trait) => TRAITS[trait].text ?? []),
      ...(monster.phases ?? []).map(describePhase),
    ].join(' '),
    facts: `Health ${monster.health}, damage ${monster.attack.damage}, range ${monster.attack.range}, speed ${monster.speed}.`,
  })),
  Heroes: Object.values(HEROES).map((hero) => ({
    ...hero,
    facts: `Health ${hero.health}. ${hero.actions.map((action) => ACTIONS[action].title).join(', ')}.`,
  })),
  Actions: Object.values(ACTIONS),
  Ground: [...TERRAIN_ARTICLES, ...articlesOf(GROUND_FEATURES)],
  Relics: Object.entries(RELICS).map(([name, relic]) => ({
    ...relic,
    text: fullText(relic),
    emblem: { table: 'relic', name },
    facts: relicFacts(name),
  })),
  Items: Object.entries(ITEMS).map(([name, item]) => ({ ...item, emblem: { table: 'item', name } })),
  Rules: articlesOf({ ...MAIN_RULES, ...FURTHER_RULES }),
  Omens: Object.values(OMENS).map(({ title, danger, prize }) => ({
    title,
    text: `Danger: ${danger} Prize: ${prize}`,
  })),
  Difficulties: DIFFICULTY_STEPS.map((name, step) => ({
    ...MODIFIERS[name],
    facts: `This applies from difficulty ${step + 1}.`,
  })),
  Twists: TWIST_NAMES.map(twistFor),
};

/** All the content, straight from the tables that the rules read. */
export function Codex({ page }: { page: Page }): JSX.Element {
  const [open, setOpen] = useState('Enemies');
  return (
    <Dialog title="Codex" look="wide" onClose={page.closeDialog}>
      <div class="row">
        {Object.keys(CHAPTERS).map((chapter) => (
          <Button
            key={chapter}
            label={chapter}
            aria-pressed={chapter === open}
            onClick={() => setOpen(chapter)}
          />
        ))}
      </div>
      <ul class="plain-list columns codex">
        {CHAPTERS[open].map(({ title, text, look, emblem, facts }) => (
          <li key={title} class="card">
            {look && <Portrait look={look} />}
            {emblem && <Emblem {...emblem} />}
            <div>
              <strong class="accent">{title}</strong>
              <p>{text}</p>
              {facts && <p class="muted">{facts}</p>}
            </div>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
