import type { JSX } from 'preact';
import { REGIONS } from '../../shared/content/regions';
import type { Ending, View } from '../../shared/protocol/view';
import { inventSeed } from '../../shared/seed';
import { Dialog } from '../dialog';
import { entryFor } from '../entries';
import type { Page } from '../mode';
import { Portrait } from '../portrait';
import { TurnByTurn } from './panels/log';
import type { LogLine } from './run-display';

interface EndingProps {
  readonly page: Page;
  readonly view: View;
  readonly ending: Ending;
  readonly log: readonly LogLine[];
  readonly isMapRun: boolean;
  readonly onRestart: () => void;
}

const LAST_TURNS = 5;

export function EndingDialog({ page, view, ending, log, isMapRun, onRestart }: EndingProps): JSX.Element {
  const { hero, floor, status } = view;
  const { title, look } = entryFor('unit', hero.kind);
  const firstTurn = [...new Set(log.map(({ turn }) => turn))].at(-LAST_TURNS) ?? 0;
  const figures = {
    Seed: page.seed.value,
    Floor: floor.depth,
    Turns: status.turn,
    Kills: status.kills,
    Difficulty: floor.difficulty,
  };
  return (
    <Dialog title={ending.result === 'won' ? 'Victory' : 'You died'} onClose={page.closeDialog}>
      <div class="epitaph">
        <Portrait look={look} />
        <p>
          The {title} {ending.result === 'won' ? 'won' : 'fell'} in {REGIONS[floor.region].title}:{' '}
          <strong>{ending.cause}</strong>.
        </p>
      </div>
      <dl class="figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt class="muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="row">
        {isMapRun ? (
          <button type="button" class="primary" onClick={page.switchMode}>
            Back to the workshop
          </button>
        ) : (
          <button
            type="button"
            class="primary"
            onClick={() =>
              page.go({ mode: 'play', seed: inventSeed(), hero: hero.kind, difficulty: floor.difficulty })
            }
          >
            New seed
          </button>
        )}
        <button type="button" onClick={onRestart}>
          {isMapRun ? 'Same map' : 'Same seed'}
        </button>
        <button type="button" onClick={() => page.go({ mode: 'start', seed: inventSeed() })}>
          Another hero
        </button>
      </div>
      {hero.relics.length > 0 && (
        <p class="muted">Relics: {hero.relics.map((relic) => entryFor('relic', relic).title).join(', ')}.</p>
      )}
      {log.length > 0 && <h3>The last turns</h3>}
      <TurnByTurn log={log.filter(({ turn }) => turn >= firstTurn)} />
    </Dialog>
  );
}
