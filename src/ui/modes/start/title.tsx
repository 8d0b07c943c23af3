import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { HEROES } from '../../../shared/content/heroes';
import { LESSON_NAMES, LESSONS } from '../../../shared/content/lessons';
import { PREMISE } from '../../../shared/content/premise';
import { resumable } from '../../../shared/protocol/library';
import type { Page } from '../../page/mode';
import { lessonAt, solvedName } from '../../page/puzzle-names';
import { Portrait } from '../../parts/content/portrait';
import { progressOf } from '../../parts/library/wording';
import { Button, Buttons } from '../../parts/widgets/buttons';
import { Best, choiceOf, HeroDialog } from './hero-dialog';
import { TodaysDaily } from './todays-daily';
import { NOTHING_STORED, useShelf } from './use-shelf';

/** The game's name, one large button to play or continue, and small buttons for everything else. */
export function Title({ page }: { page: Page }): JSX.Element {
  const [seed, { solved }] = [page.seed.value, page.settings.value];
  const { hero, difficulty } = choiceOf(page);
  const shelf = useShelf(page);
  const { runs, scores } = shelf ?? NOTHING_STORED;
  const run = resumable(runs).at(0);
  const lesson = LESSON_NAMES.find((name) => !solved.includes(solvedName('lesson', name)));
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // The player may have begun to type a seed while the page loaded.
    if (!document.activeElement?.matches('input')) button.current?.focus();
  }, []);
  const play = (): unknown =>
    page.go({ mode: 'play', seed: page.seed.peek(), ...choiceOf(page), restart: run !== undefined });
  const resume = run && ((): unknown => page.go({ mode: 'play', seed: run.seed, run: run.id }));
  // The large button is blank until it is known whether there is a run to continue, and a press waits for that.
  const [isPressed, setPressed] = useState(false);
  useLayoutEffect(() => {
    if (isPressed && shelf) (resume ?? play)();
  }, [isPressed, shelf]);

  return (
    <section class="stack start" aria-label="Start">
      <header>
        <h1 class="accent">Hexdelve</h1>
        <p>{PREMISE.opening}</p>
      </header>
      <div class="ways-in">
        <Button ref={button} class="primary" onClick={() => setPressed(true)}>
          {shelf ? run ? 'Continue' : 'Play' : <span class="spoken">Loading</span>}
        </Button>
        {run && <p class="progress muted">{progressOf(run)}</p>}
        <div class="row">
          {run && <Button label="New run" onClick={play} />}
          <Button
            class="choice"
            onClick={() => page.openDialog(<HeroDialog page={page} scores={scores} onPlay={play} />)}
          >
            <Portrait look={HEROES[hero].look} />
            {`${HEROES[hero].title}, difficulty ${difficulty}`}
          </Button>
          <Best page={page} scores={scores} />
        </div>
        {lesson && (
          <Button
            label={`Lesson ${LESSON_NAMES.indexOf(lesson) + 1}: ${LESSONS[lesson].title}`}
            class="lesson accent"
            onClick={() => page.go(lessonAt(seed, lesson))}
          />
        )}
        <TodaysDaily page={page} scores={scores} />
        <div class="row more">
          <Buttons
            of={{
              Puzzles: () => page.go({ mode: 'puzzles', seed }),
              Kits: () => page.openDialog('kits'),
              Runs: runs.length > 0 && (() => page.openDialog('runs')),
              Workshop: () => page.go({ mode: 'workshop', seed: page.seed.peek() }),
              Help: () => page.openDialog('help'),
            }}
          />
        </div>
      </div>
    </section>
  );
}
