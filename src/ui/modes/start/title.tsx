import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { HEROES } from '../../../shared/content/heroes';
import { LESSON_NAMES, LESSONS } from '../../../shared/content/lessons';
import { PREMISE } from '../../../shared/content/premise';
import type { Shelf } from '../../../shared/protocol/library';
import { resumable } from '../../../shared/protocol/library';
import { NO_SCORES } from '../../../shared/protocol/scores';
import type { Page } from '../../page/mode';
import { lessonAt, solvedName } from '../../page/puzzle-names';
import { ready } from '../../page/ready';
import { Portrait } from '../../parts/content/portrait';
import { progressOf } from '../../parts/library/wording';
import { Button, Buttons } from '../../parts/widgets/buttons';
import { useAnswer } from '../../parts/widgets/use-answer';
import { Best, choiceOf, HeroDialog } from './hero-dialog';
import { TodaysDaily } from './todays-daily';

/** The game's name, one large button to play or continue, and small buttons for everything else. */
export function Title({ page }: { page: Page }): JSX.Element {
  const [seed, { solved }] = [page.seed.value, page.settings.value];
  const { hero, difficulty } = choiceOf(page);
  const list = (): Promise<Shelf> => page.connection.call(({ library }) => library.list());
  // Listing loads the rules' code, so it waits for the first frame. It is repeated after a dialog, which may change it.
  const { runs = [], scores = NO_SCORES } = useAnswer(() => ready.then(list), [page.dialog.value]) ?? {};
  const run = resumable(runs).at(0);
  const lesson = LESSON_NAMES.find((name) => !solved.includes(solvedName('lesson', name)));
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // The player may have begun to type a seed while the page loaded.
    if (!document.activeElement?.matches('input')) button.current?.focus();
  }, []);
  const play = (): unknown =>
    page.go({ mode: 'play', seed: page.seed.peek(), ...choiceOf(page), restart: run !== undefined });
  // It lists the runs itself, since it can be pressed before they are known.
  async function playOrContinue(): Promise<void> {
    const latest = resumable((await list()).runs).at(0);
    if (latest) page.go({ mode: 'play', seed: latest.seed, run: latest.id });
    else play();
  }

  return (
    <section class="stack scrolls start" aria-label="Start">
      <header>
        <h1 class="accent">Hexdelve</h1>
        <p>{PREMISE.opening}</p>
      </header>
      <div class="ways-in">
        <Button ref={button} label={run ? 'Continue' : 'Play'} class="primary" onClick={playOrContinue} />
        {run && <p class="progress small muted">{progressOf(run)}</p>}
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
        <div class="field more muted">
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
