import type { FunctionComponent, JSX, TargetedKeyboardEvent } from 'preact';
import { useState } from 'preact/hooks';
import { LAST_DEPTH, REGIONS, regionAt } from '../../../../shared/content/regions';
import { TOO_LARGE_FOR_LINK } from '../../../../shared/protocol/workshop';
import { Button, FileButton, IconButton } from '../../../parts/widgets/buttons';
import { Menu, stopsBetween } from '../../../parts/widgets/fields';
import { openFiles, playMap, saveMap } from '../map-files';
import type { Tools } from '../tools';
import { TABS, type Tab } from '../workbench';
import { EditPanel } from './edit-panel';
import { GeneratePanel } from './generate-panel';
import { MapsDialog } from './maps-dialog';
import { NewMapDialog } from './new-map-dialog';
import { RaceView } from './race-view';
import { SearchPanel } from './search-panel';
import { SolvePanel } from './solve-panel';
import { WalkPanel } from './walk-panel';

const PANELS: Readonly<Record<Tab, { title: string; Panel: FunctionComponent<Tools> }>> = {
  walk: { title: 'Walk', Panel: WalkPanel },
  search: { title: 'Search', Panel: SearchPanel },
  edit: { title: 'Edit', Panel: EditPanel },
  solve: { title: 'Solve', Panel: SolvePanel },
  generate: { title: 'Generate', Panel: GeneratePanel },
};
const DEPTHS = stopsBetween(1, LAST_DEPTH).map((value) => ({
  value,
  label: `${value} · ${REGIONS[regionAt(value)].title}`,
}));
const NO_DEPTH = { value: 0, label: 'Not generated' };
const TAB_STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Docked beside the board, or under it on a narrow screen, where it can be folded down to its tabs. */
export function WorkshopPanel(tools: Tools): JSX.Element {
  const { tab, map } = tools.bench;
  const [isFolded, setFolded] = useState(false);
  const { Panel } = PANELS[tab.value];

  function choose(chosen: Tab): void {
    tab.value = chosen;
    setFolded(false);
  }

  function moveAlongTabs(event: TargetedKeyboardEvent<HTMLElement>): void {
    if (!TAB_STEPS[event.key]) return;
    choose(TABS[(TABS.indexOf(tab.value) + TAB_STEPS[event.key] + TABS.length) % TABS.length]);
    document.getElementById(`tab-${tab.value}`)?.focus();
  }

  return (
    <>
      <section
        class={isFolded ? 'panel workshop folded' : 'panel workshop'}
        aria-label="Workshop"
        aria-busy={map.loading.value > 0}
      >
        <div class="workshop-tabs">
          <div class="button-row" role="tablist" aria-label="Workshop" onKeyDown={moveAlongTabs}>
            {TABS.map((name) => (
              <Button
                key={name}
                label={PANELS[name].title}
                id={`tab-${name}`}
                role="tab"
                aria-selected={name === tab.value}
                tabIndex={name === tab.value ? 0 : -1}
                onClick={() => choose(name)}
              />
            ))}
          </div>
          <IconButton
            icon="forward"
            class="fold"
            label="Panel"
            aria-expanded={!isFolded}
            onClick={() => setFolded(!isFolded)}
          />
        </div>
        <div class="workshop-body" key={tab.value}>
          <div class="stack" role="tabpanel" aria-labelledby={`tab-${tab.value}`}>
            <Panel {...tools} />
          </div>
          <MapControls {...tools} />
        </div>
      </section>
      {tools.bench.rival.value && <RaceView {...tools} />}
    </>
  );
}

function MapControls(tools: Tools): JSX.Element {
  const { bench, generatorLab } = tools;
  const { page, map } = bench;
  const view = map.view.value;
  const names = map.names.value;
  const isFloor = view?.floor !== null;

  return (
    <section class="stack map-controls" aria-label="Map">
      {view && (
        <p class="field map-title">
          <span>{map.title}</span>
          <span class="muted">
            {map.status.value.isEdited && 'edited · '}
            {view.cells.columns}×{view.cells.rows}
          </span>
        </p>
      )}
      {map.whereabouts.value?.linkText === TOO_LARGE_FOR_LINK && (
        <p class="muted">Too large for a link. To share it, Save it and send the file.</p>
      )}
      <Menu
        label="Depth"
        options={isFloor ? DEPTHS : [NO_DEPTH, ...DEPTHS]}
        value={isFloor ? generatorLab.recipe.value.depth : NO_DEPTH.value}
        onChoose={(depth) => depth !== NO_DEPTH.value && generatorLab.generate({ depth })}
      />
      <div class="button-row">
        <Button label="New" onClick={() => page.openDialog(<NewMapDialog {...tools} />)} />
        <FileButton label="Open" onPick={(picked) => openFiles(bench, picked)} />
        <Button label="Save" onClick={() => saveMap(bench)} />
        <Button label="My maps" onClick={() => page.openDialog(<MapsDialog {...tools} />)} />
      </div>
      <Button icon="play" label="Play this map" onClick={() => playMap(bench)} />
      {names?.setAside && (
        <Button class="bring-back" onClick={() => generatorLab.reopen((workshop) => workshop.bringBack())}>
          <span>Bring back “{names.setAside}”</span>
        </Button>
      )}
    </section>
  );
}
