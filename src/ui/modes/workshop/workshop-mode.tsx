import type { Playhead } from '../../../client/playhead';
import type { InputAction } from '../../../input/actions';
import type { Gestures, Pointing } from '../../../input/pointer';
import { NO_CELL } from '../../../shared/grid/grid';
import type { Place } from '../../page/destination';
import type { Mode, Page } from '../../page/mode';
import { ofMode } from '../../page/query';
import { linkTo } from '../../page/routes';
import { followAddress } from './address-keeper';
import { openDroppedFiles, saveMap } from './map-files';
import { WorkshopPanel } from './panels/workshop-panel';
import { createTools, type Tools } from './tools';
import { Workbench } from './workbench';
import './workshop.css';

/** A whole floor, fully lit: to walk, search, edit and regenerate. */
export function openWorkshop(page: Page): Mode & { readonly tools: Tools } {
  const bench = new Workbench(page);
  const tools = createTools(bench);
  const { map } = bench;
  const actions = actionsOf(tools);
  offerSetAsideMaps(tools);
  openDroppedFiles(bench);
  followAddress(tools);
  // The keyboard's cursor may still be on a cell of an earlier, larger map.
  const onMap = (pointing: Pointing): Pointing =>
    pointing.cell < map.cellCount ? pointing : { ...pointing, cell: NO_CELL };

  return {
    tools,
    scope: 'workshop',
    Panels: () => <WorkshopPanel {...tools} />,
    gestures: {
      hover: ({ cell }) => {
        bench.hovered.value = cell;
      },
      tap: (pointing) => gesturesOf(tools).tap?.(onMap(pointing)),
      secondary: (pointing) => gesturesOf(tools).secondary?.(pointing),
      grab: (pointing) => gesturesOf(tools).grab?.(pointing) ?? null,
    },
    home(): ReturnType<Mode['home']> {
      const grid = map.cells.peek();
      const cell = bench.subject.peek() === 'lab' ? bench.ends.peek()?.goal : map.selected.peek()?.cell;
      return grid ? { grid, cell: cell ?? 0 } : null;
    },
    perform(action: InputAction): boolean {
      actions[action]?.();
      return action in actions;
    },
    changeSeed(seed: string): void {
      page.showSeed(seed);
      tools.generatorLab.generate();
    },
    place(): Place {
      const destination = { mode: 'workshop', seed: page.seed.peek() } as const;
      const link = linkTo({ ...destination, parameters: ofMode(page.address.parameters) });
      return { destination, link, source: {} };
    },
    close: () => bench.close(),
  };
}

/** The tab decides what the pointer does. */
function gesturesOf({ bench, walker, searchLab, editor }: Tools): Gestures {
  if (bench.isGrowing.peek()) return {};
  if (bench.subject.peek() === 'unit') return walker.gestures;
  return bench.tab.peek() === 'search' ? searchLab.gestures : editor.gestures;
}

function actionsOf(tools: Tools): Partial<Record<InputAction, () => void>> {
  const { bench, walker, race, generatorLab, solverLab } = tools;
  const { map, hovered } = bench;
  const edit = (work: () => void) => (): void => {
    bench.isGrowing.value = false;
    work();
  };
  const playhead = (): Playhead | null => {
    if (bench.tab.peek() === 'solve') return solverLab;
    if (bench.rival.peek()) return race;
    return bench.subject.peek() === 'lab' ? bench.replay : generatorLab.playback.peek();
  };
  return {
    placeUnit: edit(() => {
      if (hovered.peek() === NO_CELL) map.refuse('Point at the cell where the unit should stand.');
      else walker.place(hovered.peek());
    }),
    removeUnit: edit(() => {
      const unit = hovered.peek() === NO_CELL ? map.selected.peek() : map.unitAt(hovered.peek());
      if (unit) map.edit({ type: 'remove', id: unit.id });
      else map.refuse('Point at the unit that should be removed.');
    }),
    nextUnit: () => walker.selectNext(),
    undoEdit: edit(() => map.edit({ type: 'undo' })),
    redoEdit: edit(() => map.edit({ type: 'redo' })),
    saveMap: () => saveMap(bench),
    playReplay: () => playhead()?.toggle(),
    replayBack: () => playhead()?.step(-1),
    replayForward: () => playhead()?.step(1),
  };
}

/** Opening another map never asks first, because an edited one can be brought back. */
function offerSetAsideMaps({ bench, generatorLab }: Tools): void {
  const { map, page } = bench;
  const buttons = [
    { label: 'Bring it back', press: () => generatorLab.reopen((workshop) => workshop.bringBack()) },
  ];
  bench.watch(() => {
    const view = map.view.peek();
    if (view?.replacedEdits)
      page.notices.show({
        level: 'info',
        topic: 'set aside',
        ofMode: true,
        text: `Your edits to “${view.setAside}” were set aside.`,
        buttons,
      });
  }, map.view);
}
