import type { JSX } from 'preact';
import { NO_CELL } from '../../shared/grid/grid';
import type { View } from '../../shared/protocol/view';
import { ActionButton } from '../action-button';
import { entryFor } from '../entries';
import { isIconName } from '../icon';
import type { Page } from '../mode';
import { SearchLegend } from '../search-legend';
import type { Attention } from './attention';
import { ACTION_SLOTS, type Controls, isOnStairs, type Tool } from './controls';
import { HintPanel } from './hints';
import type { RunDisplay } from './run-display';
import { RunPanels } from './run-panels';

interface HudProps {
  readonly page: Page;
  readonly display: RunDisplay;
  readonly attention: Attention;
  readonly controls: Controls;
  /** Opens the shrine's offer or the ending again. */
  readonly onPrompt: () => void;
}

export function Hud(props: HudProps): JSX.Element | null {
  const { page, display, attention, onPrompt } = props;
  const view = display.view.value;
  if (!view) return null;
  const preview = attention.preview.value;
  const ownEffect = preview?.ok ? preview.value.effects.find(({ id }) => id === view.hero.id) : undefined;
  const { ending, offer } = view.status;
  return (
    <RunPanels
      page={page}
      view={view}
      log={display.log.value}
      losing={Math.max(0, ownEffect?.damage ?? 0) + (preview?.ok ? preview.value.exposure : 0)}
      onExamine={(cell) => attention.examine(cell)}
      hint={<HintPanel page={page} view={view} />}
      aside={<Aside {...props} />}
    >
      <Forecast {...props} view={view} />
      {(ending || offer.length > 0) && (
        <button type="button" class="primary" onClick={onPrompt}>
          {ending ? 'Show the ending' : 'Choose a relic'}
        </button>
      )}
      {!ending && <ActionBar {...props} view={view} />}
    </RunPanels>
  );
}

function Aside({ page, attention }: HudProps): JSX.Element {
  const examination = attention.examination.value;
  return (
    <>
      {page.address.showSearch.value && (
        <div class="panel">
          <SearchLegend route={attention.searched.value} />
        </div>
      )}
      <section class="examination" aria-label="Under the cursor" aria-live="polite" aria-atomic="true">
        {examination && (
          <div class={attention.preview.value ? 'panel description in-passing' : 'panel description'}>
            <h2>{examination.title}</h2>
            {examination.lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
        )}
      </section>
    </>
  );
}

function instructionFor({ action, item, examine }: Tool): string {
  if (examine) return 'Examine: choose a cell.';
  const { title } = action ? entryFor('action', action) : entryFor('item', item ?? '');
  return `${title}: choose a target.`;
}

/** One line on what the thing pointed at would do, or else on what the game is waiting for. */
function Forecast({ attention, controls, view }: HudProps & { view: View }): JSX.Element {
  const [preview, tool] = [attention.preview.value, controls.tool.value];
  const { hero, marks, status } = view;
  let [text, tone] = ['', ''];
  if (preview?.ok) {
    const { summary, exposure, effects } = preview.value;
    text = controls.tapped.value === NO_CELL ? summary : `${summary} Once more to do it.`;
    tone = exposure > 0 || effects.some(({ id, damage }) => id === hero.id && damage > 0) ? 'harmful' : '';
  } else if (preview) {
    [text, tone] = [preview.reason, 'refused'];
  } else if (tool) {
    text = instructionFor(tool);
  } else if (status.threatened && !status.ending) {
    const marked = marks.some(({ cells }) => cells.includes(hero.cell));
    [text, tone] = marked
      ? ['You stand on a mark. It lands after your action.', 'harmful']
      : ['Move if you like, then act or wait.', 'refused'];
  }
  return (
    <div class="forecast" role="status">
      {text && <p class={`panel ${tone}`}>{text}</p>}
    </div>
  );
}

function ActionBar({ page, controls, view }: HudProps & { view: View }): JSX.Element {
  const { hero, status } = view;
  const tool = controls.tool.value;
  return (
    <div class="action-bar" role="toolbar" aria-label="Actions">
      <div class="panel">
        {hero.actions.map(({ name, unavailable }, slot) => (
          <ActionButton
            key={name}
            page={page}
            action={ACTION_SLOTS[slot]}
            icon={isIconName(name) ? name : 'spark'}
            caption={entryFor('action', name).title}
            tip={entryFor('action', name).text}
            pressed={tool?.action === name}
            unavailable={unavailable !== null}
          />
        ))}
        <ActionButton
          page={page}
          action="wait"
          icon="wait"
          caption="Wait"
          tip={entryFor('action', 'wait').text}
        />
      </div>
      <div class="panel">
        <ActionButton
          page={page}
          action="inventory"
          icon="pack"
          caption="Pack"
          tip={`Consumables (${hero.items.length}) and relics.`}
          pressed={tool?.item ? true : undefined}
        />
        <ActionButton
          page={page}
          action="undo"
          icon="undo"
          caption="Undo"
          tip="Take back a move that revealed nothing."
          unavailable={!status.canUndo}
        />
        <ActionButton
          page={page}
          action="explore"
          icon="explore"
          caption="Explore"
          tip="Walk on into the unknown until something happens."
        />
        <ActionButton
          page={page}
          action="stairs"
          icon="stairs"
          caption={isOnStairs(view) ? 'Descend' : 'Stairs'}
          tip={
            isOnStairs(view)
              ? entryFor('action', 'descend').text
              : 'Walk to the stairs down, once you have seen them.'
          }
        />
        <ActionButton
          page={page}
          action="examine"
          icon="examine"
          caption="Examine"
          tip="Learn about a monster or a cell. A right click or a long press does the same."
          pressed={tool?.examine === true}
        />
        <ActionButton
          page={page}
          action="log"
          icon="log"
          caption="Log"
          tip="All that has happened, turn by turn."
        />
      </div>
    </div>
  );
}
