import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LatestQuery } from '../../../client/latest-query';
import { DEFAULT_HERO, HERO_NAMES, HEROES } from '../../../shared/content/heroes';
import { MAX_DIFFICULTY } from '../../../shared/content/modifiers';
import { regionAt } from '../../../shared/content/regions';
import { bestOf, NO_SCORES } from '../../../shared/protocol/scores';
import { EDITION, scoreOf } from '../../../shared/score';
import type { Mode, Page } from '../../page/mode';
import { lessonAt } from '../../page/puzzle-names';
import { markReady } from '../../page/ready';
import { DifficultyRules } from '../../parts/content/difficulty-rules';
import { Portrait } from '../../parts/content/portrait';
import { playDaily } from '../../parts/score/daily';
import { useDaily } from '../../parts/score/today';
import { Buttons } from '../../parts/widgets/buttons';
import { Continue } from './continue';
import { TodaysDaily } from './todays-daily';
import { useShelf } from './use-shelf';
import './start.css';

/** The first visit: a panel over the seed's first floor, slowly turning. */
export function openStart(page: Page, Panel = StartPanel): Mode {
  const { board } = page;
  const query = new LatestQuery();

  function showFloor(seed: string): void {
    query.ask(
      () => page.connection.call((simulation) => simulation.firstFloor(seed)),
      (cells) => {
        board.showScenery({ cells, region: regionAt(1), lighting: 'daylight' });
        board.viewpoint.fit();
        board.viewpoint.orbit(true);
        markReady(board);
      },
    );
  }

  showFloor(page.seed.peek());
  return {
    scope: 'everywhere',
    Panels: () => <Panel page={page} />,
    gestures: {},
    home: () => null,
    perform: () => false,
    changeSeed(seed: string): void {
      page.showSeed(seed);
      showFloor(seed);
    },
    place: () => null,
    close(): void {
      query.cancel();
      board.viewpoint.orbit(false);
    },
  };
}

function StartPanel({ page }: { page: Page }): JSX.Element {
  const seed = page.seed.value;
  const hero = HERO_NAMES.find((name) => name === page.settings.value.hero) ?? DEFAULT_HERO;
  const { difficulty, hintsSeen, solved } = page.settings.value;
  const isNewcomer = solved.length === 0 && !hintsSeen.includes('marks');
  const { runs = [], scores = NO_SCORES } = useShelf(page) ?? {};
  const best = bestOf(scores, { hero, difficulty }) ?? bestOf(scores, { hero, difficulty }, EDITION - 1);
  const daily = useDaily();
  const play = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // The player may have begun to type a seed while the page loaded.
    if (!document.activeElement?.matches('input')) play.current?.focus();
  }, []);
  return (
    <section class="panel stack start" aria-label="Start">
      <h1>Hexdelve</h1>
      <p class="tagline">Height is your weapon.</p>
      <p class="muted">Nine floors, no dice, and every blow announced. Shove them off the ledge.</p>
      <fieldset class="heroes">
        <legend class="spoken">Hero</legend>
        {HERO_NAMES.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === hero}
            onClick={() => page.changeSettings({ hero: name })}
          >
            <Portrait look={HEROES[name].look} />
            {HEROES[name].title}
          </button>
        ))}
      </fieldset>
      <p class="hero-text">{HEROES[hero].text}</p>
      <label class="field difficulty">
        <span>
          Difficulty <strong aria-hidden="true">{difficulty}</strong>
        </span>
        <input
          type="range"
          min={0}
          max={MAX_DIFFICULTY}
          value={difficulty}
          onInput={(event) => page.changeSettings({ difficulty: event.currentTarget.valueAsNumber })}
        />
      </label>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section class="added-rules muted" aria-label="Added rules" tabIndex={0}>
        <DifficultyRules difficulty={difficulty} />
      </section>
      <p class="field muted">
        <span class="chosen-seed">
          Seed: <strong>{seed}</strong>
        </span>
        {scores.bests.length > 0 && (
          <span class="best">
            {best && best.merits.edition < EDITION ? 'Old rules’ best: ' : 'Best: '}
            <strong>{best ? scoreOf(best).total : 'none'}</strong>
          </span>
        )}
      </p>
      <button
        ref={play}
        type="button"
        class="primary"
        onClick={() => page.go({ mode: 'play', seed: page.seed.peek(), hero, difficulty })}
      >
        Play
      </button>
      <Continue page={page} runs={runs} />
      <Buttons
        of={{ 'New here? Take the lessons': isNewcomer && (() => page.go(lessonAt(seed, 'shove'))) }}
      />
      <div class="row">
        <Buttons
          of={{
            Workshop: () => page.go({ mode: 'workshop', seed: page.seed.peek() }),
            'Daily dungeon': () => playDaily(page, daily),
            Puzzles: () => page.go({ mode: 'puzzles', seed }),
            Help: () => page.openDialog('help'),
          }}
        />
      </div>
      <TodaysDaily page={page} daily={daily} scores={scores} />
    </section>
  );
}
