import type { JSX } from 'preact';
import { FLOOR_TINTS } from '../../../../render/palette';
import { MONSTER_NAMES, MONSTERS, type MonsterName } from '../../../../shared/content/monsters';
import { TERRAIN_NAMES, TERRAINS, type TerrainName, terrainsIn } from '../../../../shared/content/terrain';
import { MAX_DIGIT } from '../../../../shared/grid/cells';
import { rotate } from '../../../../shared/grid/hex';
import { MAX_STARTING_HEALTH } from '../../../../shared/grid/level';
import { CLIFF, ROAD_COST } from '../../../../shared/grid/steps';
import { Terrain } from '../../../../shared/grid/terrain-table';
import type { WorkshopUnit } from '../../../../shared/protocol/workshop';
import { type Brush, type BrushLayer, MAX_BRUSH_SIZE } from '../../../../shared/protocol/workshop-brush';
import { entryFor } from '../../../parts/content/entries';
import { Portrait } from '../../../parts/content/portrait';
import { Button } from '../../../parts/widgets/buttons';
import {
  Choice,
  into,
  Menu,
  type Option,
  optionsOf,
  Slider,
  stopsBetween,
} from '../../../parts/widgets/fields';
import type { LabelKind } from '../cell-notes';
import type { OpenMap } from '../open-map';
import type { Tools } from '../tools';
import type { EditTool } from '../workbench';

type Values = readonly Option<Brush['value']>[];

const HEX_TOOLS = optionsOf<EditTool>({
  terrain: 'Terrain',
  elevation: 'Elevation',
  colour: 'Colour',
  clutter: 'Clutter',
  walled: 'Parapet',
  roads: 'Road',
  units: 'Units',
});
const SQUARE_TOOLS = HEX_TOOLS.filter(({ value }) => value === 'terrain' || value === 'units');
const LABELS = optionsOf<LabelKind>({
  none: 'None',
  offset: 'Column, row',
  cube: 'Cube coordinates',
  elevation: 'Elevation',
});
const SIZES = stopsBetween(1, MAX_BRUSH_SIZE);
const DIGITS: Values = stopsBetween(0, MAX_DIGIT).map((value) => ({ value, label: `${value}` }));

/** Floor and wall come first, since a square grid is offered only those. */
const TERRAIN_ORDER = new Set(['floor', 'wall', ...terrainsIn('ground'), ...TERRAIN_NAMES] as const);
/** The rules shut a room's doors themselves. */
const isPaintable = (terrain: TerrainName): boolean => terrain !== 'shutDoor';
const TERRAIN_VALUES: Values = [...TERRAIN_ORDER].filter(isPaintable).map((terrain) => {
  const { name } = TERRAINS[terrain];
  return { value: Terrain[terrain], label: name[0].toUpperCase() + name.slice(1) };
});

const onOrOff = (on: string, off: string): Values => [
  { value: 1, label: on },
  { value: 0, label: off },
];

const BRUSHES: Readonly<Record<BrushLayer, { values: Values; columns: number; hint: string }>> = {
  terrain: { values: TERRAIN_VALUES, columns: 3, hint: 'Drag to paint. Shift+click draws a line.' },
  elevation: {
    values: [{ value: 'raise', label: 'Raise' }, { value: 'lower', label: 'Lower' }, ...DIGITS],
    columns: 4,
    hint: `${CLIFF} or more levels apart is a cliff, and less is a slope.`,
  },
  colour: { values: DIGITS, columns: 5, hint: 'Colour changes no cost.' },
  clutter: { values: DIGITS, columns: 5, hint: 'Clutter adds to the cost of entering a cell.' },
  walled: {
    values: onOrOff('Enclose', 'Clear'),
    columns: 2,
    hint: 'A parapet runs around what you enclose. A road through it is a gate.',
  },
  roads: {
    values: onOrOff('Lay', 'Lift'),
    columns: 2,
    hint: `Drag from cell to cell. A step along a road costs ${ROAD_COST}.`,
  },
};

const KINDS: readonly Option<MonsterName | undefined>[] = [
  { value: undefined, label: 'Plain unit' },
  ...MONSTER_NAMES.map((value) => ({ value, label: MONSTERS[value].title })),
];

const STATES: readonly Option<WorkshopUnit['state']>[] = [
  { value: undefined, label: 'As usual for its kind' },
  ...optionsOf<NonNullable<WorkshopUnit['state']>>({
    asleep: 'Asleep',
    patrol: 'On patrol',
    alert: 'Alert',
    hunt: 'Hunting',
    windUp: 'About to attack',
    ambush: 'In ambush',
  }),
];

export function EditPanel(tools: Tools): JSX.Element {
  const { bench, notes } = tools;
  const { page, map, editTool } = bench;
  const { canUndo, canRedo } = map.status.value;
  const isHex = map.shape.value === 'hex';
  return (
    <>
      <div class="button-row">
        <Button icon="undo" label="Undo" aria-disabled={!canUndo} onClick={() => page.perform('undoEdit')} />
        <Button icon="redo" label="Redo" aria-disabled={!canRedo} onClick={() => page.perform('redoEdit')} />
      </div>
      <Choice
        label="Tool"
        options={isHex ? HEX_TOOLS : SQUARE_TOOLS}
        columns={isHex ? 4 : 2}
        value={editTool.value}
        onChoose={into(editTool)}
      />
      {editTool.value === 'units' ? (
        <UnitControls {...tools} />
      ) : (
        <BrushControls {...tools} layer={editTool.value} />
      )}
      <Menu label="Labels" options={LABELS} value={notes.kind.value} onChoose={into(notes.kind)} />
      {notes.kind.value !== 'none' && !notes.isLegible.value && (
        <p class="muted">Zoom in to see the labels.</p>
      )}
    </>
  );
}

function BrushControls({ bench, editor, layer }: Tools & { layer: BrushLayer }): JSX.Element {
  const { values, columns, hint } = BRUSHES[layer];
  const swatches = DIGITS.map((option, digit) => ({
    ...option,
    face: (
      <span class="swatch" style={`background:${FLOOR_TINTS[digit]}`}>
        {digit}
      </span>
    ),
  }));
  const offered = bench.map.shape.value === 'square' ? values.slice(0, 2) : values;
  return (
    <>
      <h3>Paint with</h3>
      <Choice
        label="Paint with"
        options={layer === 'colour' ? swatches : offered}
        columns={Math.min(columns, offered.length)}
        value={editor.values.value[layer]}
        onChoose={(value) => editor.setValue(layer, value)}
      />
      <Slider
        label="Brush size"
        stops={SIZES}
        value={editor.size.value}
        text={`${editor.size.value}`}
        onSlide={into(editor.size)}
      />
      <p class="muted">{hint} Pan with the right button or two fingers.</p>
    </>
  );
}

function UnitControls({ bench, walker }: Tools): JSX.Element {
  const { map } = bench;
  const unit = map.selected.value;
  const { title, look } = entryFor('unit', unit?.kind ?? 'Plain unit');
  return (
    <>
      <Menu label="Place" options={KINDS} value={walker.kind.value} onChoose={into(walker.kind)} />
      {unit && (
        <div class="beside selected-unit">
          <Portrait look={look} />
          <span>{title}</span>
          <Button label="Turn" onClick={() => change(map, unit, { facing: rotate(unit.facing, 1) })} />
          <Button label="Remove" onClick={() => map.edit({ type: 'remove', id: unit.id })} />
        </div>
      )}
      {unit?.kind && <MonsterControls map={map} unit={unit} />}
      <p class="muted">
        Click open ground to place a unit, or a unit to select it. Right-click or long-press a cell to send
        the unit there. In any tab, <kbd>U</kbd> places and <kbd>Shift+U</kbd> removes.
      </p>
    </>
  );
}

function change(map: OpenMap, { id }: WorkshopUnit, changes: Partial<WorkshopUnit>): void {
  map.edit({ type: 'change', id, changes });
}

function MonsterControls({ map, unit }: { map: OpenMap; unit: WorkshopUnit }): JSX.Element {
  const { kind, state, health } = unit;
  const full = MONSTERS[kind as MonsterName].health;
  const healths = stopsBetween(1, MAX_STARTING_HEALTH).map((value) => ({
    value,
    label: value === full ? `${value}, as usual for its kind` : `${value}`,
  }));
  return (
    <>
      <Menu
        label="Starts"
        options={STATES}
        value={state}
        onChoose={(chosen) => change(map, unit, { state: chosen })}
      />
      <Menu
        label="Health"
        options={healths}
        value={health ?? full}
        onChoose={(chosen) => change(map, unit, { health: chosen })}
      />
    </>
  );
}
