import type { JSX } from 'preact';
import { DEFAULT_HERO, HERO_NAMES, HEROES, type HeroName } from '../../../shared/content/heroes';
import { MAX_DIFFICULTY } from '../../../shared/content/modifiers';
import { bestOf, type Scores } from '../../../shared/protocol/scores';
import { EDITION, scoreOf } from '../../../shared/score';
import type { Page } from '../../page/mode';
import { DifficultyRules } from '../../parts/content/difficulty-rules';
import { Portrait } from '../../parts/content/portrait';
import { Button } from '../../parts/widgets/buttons';
import { Dialog } from '../../parts/widgets/dialog';
import { Slider, stopsBetween } from '../../parts/widgets/fields';
import './hero-dialog.css';

interface ScoresProps {
  readonly page: Page;
  readonly scores: Scores;
}

/** The hero and the difficulty of the next new run. */
export function choiceOf(page: Page): { hero: HeroName; difficulty: number } {
  const { hero, difficulty } = page.settings.value;
  return { hero: HERO_NAMES.find((name) => name === hero) ?? DEFAULT_HERO, difficulty };
}

export function HeroDialog({ page, scores, onPlay }: ScoresProps & { onPlay: () => unknown }): JSX.Element {
  const { hero, difficulty } = choiceOf(page);
  return (
    <Dialog title="Hero and difficulty" look="hero-dialog" onClose={page.closeDialog}>
      <fieldset class="beside heroes" aria-label="Hero">
        {HERO_NAMES.map((name) => (
          <Button key={name} aria-pressed={name === hero} onClick={() => page.changeSettings({ hero: name })}>
            <Portrait look={HEROES[name].look} />
            {HEROES[name].title}
          </Button>
        ))}
      </fieldset>
      <p class="hero-text">{HEROES[hero].text}</p>
      <Slider
        label="Difficulty"
        stops={stopsBetween(0, MAX_DIFFICULTY)}
        value={difficulty}
        text={`${difficulty}`}
        onSlide={(chosen) => page.changeSettings({ difficulty: chosen })}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section class="small scrolls added-rules muted" aria-label="Added rules" tabIndex={0}>
        <DifficultyRules difficulty={difficulty} />
      </section>
      <div class="field">
        <Button class="primary" label="Play" onClick={onPlay} />
        <Best page={page} scores={scores} />
      </div>
    </Dialog>
  );
}

/** The best score for the chosen hero and difficulty, once the player has any. */
export function Best({ page, scores }: ScoresProps): JSX.Element | null {
  const best = bestOf(scores, choiceOf(page)) ?? bestOf(scores, choiceOf(page), EDITION - 1);
  if (scores.bests.length === 0) return null;
  return (
    <span class="best small muted">
      {best && best.merits.edition < EDITION ? 'Old rules’ best: ' : 'Best: '}
      <strong>{best ? scoreOf(best).total : 'none'}</strong>
    </span>
  );
}
