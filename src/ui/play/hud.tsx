import type { ReadonlySignal } from '@preact/signals';
import type { ComponentProps, JSX } from 'preact';
import { PACK_SLOTS } from '../../shared/content/economy';
import { terrainAt } from '../../shared/grid/cells';
import type { Route } from '../../shared/protocol/trace';
import type { View } from '../../shared/protocol/view';
import { ActionButton } from '../action-button';
import { entryFor } from '../entries';
import { isIconName } from '../icon';
import type { Page } from '../mode';
import { SearchLegend } from '../search-legend';
import { choicesUnderfoot, isOnStairs } from './choices';
import { ACTION_SLOTS, type Controls } from './controls';
import { canDodge, harmToHero } from './dodge';
import { HintPanel } from './hints';
import { OmenButtons } from './omens';
import { aimingOf, type PlayState } from './play-state';
import type { RunDisplay } from './run-display';
import { RunPanels } from './run-panels';

interface HudProps {
  readonly page: Page;
  readonly display: RunDisplay;
  readonly state: ReadonlySignal<PlayState>;
  readonly searched: ReadonlySignal<Route | null>;
  readonly controls: Controls;
  /** Opens the choices underfoot or the ending again. */
  readonly onPrompt: () => void;
}

export function Hud(props: HudProps): JSX.Element | null {
  const { page, display, state, controls, onPrompt } = props;
  const view = display.view.value;
  if (!view) return null;
  const { ending } = view.status;
  const { answer } = state.value;
  return (
    <RunPanels
      page={page}
      view={view}
      log={display.log.value}
      losing={answer.preview?.ok ? harmToHero(answer.preview.value, view) : 0}
      gaining={answer.preview?.ok && answer.preview.value.certain ? answer.preview.value.pay : 0}
      onExamine={(cell) => controls.examine(cell)}
      hint={<HintPanel page={page} view={view} />}
      aside={<Aside {...props} />}
    >
      <Forecast {...props} view={view} />
      {(ending || choicesUnderfoot(view).length > 0) && (
        <button type="button" class="primary" onClick={onPrompt}>
          {ending ? 'Show the ending' : `Look at the ${terrainAt(view.cells, view.hero.cell).name}`}
        </button>
      )}
      <OmenButtons page={page} view={view} controls={controls} />
      {!ending && <ActionBar {...props} view={view} />}
    </RunPanels>
  );
}

function Aside({ page, state, searched }: HudProps): JSX.Element {
  const { preview, examination } = state.value.answer;
  return (
    <>
      {page.address.showSearch.value && (
        <div class="panel">
          <SearchLegend route={searched.value} />
        </div>
      )}
      <section class="examination" aria-label="Under the cursor" aria-live="polite" aria-atomic="true">
        {examination && (
          <div class={preview ? 'panel description in-passing' : 'panel description'}>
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

/** One line: the preview's summary, or else what the player should do next. */
function Forecast({ state, view, controls }: HudProps & { view: View }): JSX.Element {
  const { stage, answer } = state.value;
  const [preview, tool] = [answer.preview, aimingOf(state.value)?.tool];
  const { hero, marks, status } = view;
  const dodge = preview?.ok && canDodge(preview.value, view) ? preview.value.command : null;
  let [text, tone] = ['', ''];
  if (preview?.ok) {
    const { summary, fatal } = preview.value;
    text = stage.kind === 'confirming' ? `${summary} Once more to do it.` : summary;
    if (dodge && state.value.pointer.shift) text += ' Then end the turn.';
    tone = fatal || harmToHero(preview.value, view) > 0 ? 'harmful' : '';
  } else if (preview) {
    [text, tone] = [preview.reason, 'refused'];
  } else if (tool) {
    const { title } = tool.action ? entryFor('action', tool.action) : entryFor('item', tool.item ?? '');
    text = `${title}: choose a target.`;
  } else if (stage.kind === 'examining') {
    text = 'Examine: choose a cell.';
  } else if (status.threatened && !status.ending) {
    const marked = marks.some(({ cells }) => cells.includes(hero.cell));
    [text, tone] = marked
      ? ['You stand on a mark. It lands after your action.', 'harmful']
      : ['Move if you like, then act or wait.', 'refused'];
  }
  return (
    <div class="forecast" role="status">
      {text && <p class={`panel ${tone}`}>{text}</p>}
      {dodge && stage.kind === 'confirming' && (
        <button type="button" onClick={() => controls.command(dodge, { dodges: true })}>
          Dodge
        </button>
      )}
    </div>
  );
}

const TIPS = {
  undo: 'Take back a move that revealed nothing.',
  explore: 'Walk on into the unknown until something happens.',
  stairs: 'Walk to the stairs down, once you have seen them.',
  examine: 'Learn about a monster or a cell. A right click or a long press does the same.',
  log: 'All that has happened, turn by turn.',
};

function ActionBar({ page, state, view }: HudProps & { view: View }): JSX.Element {
  const { hero, status } = view;
  const tool = aimingOf(state.value)?.tool;
  const described = (name: string): { caption: string; tip: string } => {
    const { title, text } = entryFor('action', name);
    return { caption: title, tip: text };
  };
  const button = (
    action: keyof typeof TIPS,
    caption: string,
    extra?: Partial<ComponentProps<typeof ActionButton>>,
  ): JSX.Element => (
    <ActionButton page={page} action={action} icon={action} caption={caption} tip={TIPS[action]} {...extra} />
  );
  return (
    <div class="action-bar" role="toolbar" aria-label="Actions">
      <div class="panel">
        {hero.actions.map(({ name, unavailable }, slot) => (
          <ActionButton
            key={name}
            page={page}
            action={ACTION_SLOTS[slot]}
            icon={isIconName(name) ? name : 'spark'}
            {...described(name)}
            pressed={tool?.action === name}
            unavailable={unavailable !== null}
          />
        ))}
        <ActionButton page={page} action="wait" icon="wait" {...described('wait')} />
      </div>
      <div class="panel">
        <ActionButton
          page={page}
          action="inventory"
          icon="pack"
          caption="Pack"
          tip={`Consumables (${hero.items.length} of ${PACK_SLOTS}) and relics.`}
          pressed={tool?.item ? true : undefined}
        />
        {button('undo', 'Undo', { unavailable: !status.canUndo })}
        {button('explore', 'Explore')}
        {button('stairs', 'Stairs', isOnStairs(view) ? described('descend') : {})}
        {button('examine', 'Examine', { pressed: state.value.stage.kind === 'examining' })}
        {button('log', 'Log')}
      </div>
    </div>
  );
}
