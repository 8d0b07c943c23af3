import type { JSX } from 'preact';
import { type Fate, type Figure, SearchState, type Sign } from '../../../render/board';
import { cellsIn } from '../../../render/cell-bounds';
import { SIGNS } from '../../../render/signs/signs';
import type { TextStyle } from '../../../shared/content/terrain-row';
import {
  clutterAt,
  elevationAt,
  Fog,
  fogAt,
  isWalled,
  LAYERS,
  readLayer,
  terrainAt,
} from '../../../shared/grid/cells';
import type { TextBoard } from './text-board';

/** What figures and overlays write over a cell's ground. The style sheet gives each class its colour and its shape. */
interface Writing {
  readonly classes: string[];
  readonly signs: Sign[];
  glyph?: string;
  /** Small print in the upper corner: a label, or else a figure's state. */
  above?: string;
  healthBar?: JSX.Element;
}

const TEXT_STYLES: Readonly<Record<TextStyle, { readonly glyph: string; readonly behind?: string }>> = {
  stone: { glyph: '#8d8677' },
  water: { glyph: '#8cc4ff', behind: '#0f3157' },
  lava: { glyph: '#ffe08a', behind: '#96300a' },
  chasm: { glyph: '#a89ac9' },
  plant: { glyph: 'var(--good)' },
  gilded: { glyph: '#e6b84f' },
  fixture: { glyph: 'var(--accent)' },
  barred: { glyph: '#000', behind: 'var(--accent)' },
};

/** The cells on screen, as rows of characters. */
export function Characters({ board }: { board: TextBoard }): JSX.Element[] {
  const { cells, cellWidth, cellHeight, onScreen } = board;
  const writings = writingsOf(board);
  return Array.from({ length: onScreen.bottom - onScreen.top + 1 }, (_, line) => {
    const row = onScreen.top + line;
    const { x, y } = board.locate(row * cells.columns + onScreen.left);
    const style = `translate:${x - cellWidth / 2}px ${y - cellHeight / 2}px;--width:${cellWidth}px;height:${cellHeight}px`;
    const inRow = cellsIn({ ...onScreen, top: row, bottom: row }, cells);
    return (
      <div key={row} style={style}>
        {inRow.map((cell) => character(board, cell, writings.get(cell)))}
      </div>
    );
  });
}

export function writingsOf({ overlays, figures }: TextBoard): Map<number, Writing> {
  const writings = new Map<number, Writing>();
  const on = (cell: number): Writing => {
    const writing = writings.get(cell) ?? { classes: [], signs: [] };
    writings.set(cell, writing);
    return writing;
  };
  for (const { outlines = [], areas = [], lines = [], labels = [], signs = [], ghosts = [] } of overlays) {
    for (const { cells, ink } of [...areas, ...lines, ...outlines])
      for (const cell of cells) on(cell).classes.push(`ink-${ink}`);
    for (const { cell, text } of labels) on(cell).above = text;
    for (const sign of signs) on(sign.cell).signs.push(sign);
    for (const { cell, look, ink } of ghosts) {
      on(cell).glyph = look.glyph;
      on(cell).classes.push(`ghost-${ink}`);
    }
  }
  const fates = new Map(overlays.flatMap(({ fates = [] }) => [...fates]));
  for (const figure of figures)
    if (figure.state !== 'dying') writeFigure(on(figure.cell), figure, fates.get(figure.id));
  return writings;
}

function writeFigure(writing: Writing, { look, role, sign, health }: Figure, fate?: Fate): void {
  const loss = fate?.loss ?? health?.pending ?? 0;
  writing.glyph = look.glyph;
  writing.classes.push('figure', role);
  writing.above ??= fate?.dies ? SIGNS.death.spelling : sign && spelled(sign);
  if (role === 'hero' && loss > 0) writing.signs.unshift({ kind: 'heart', text: `-${loss}` });
  if (role === 'hero' || !health) return;
  const [keeps, has] = [Math.max(0, health.left - loss) / health.full, health.left / health.full];
  writing.healthBar = <u style={`--keeps:${100 * keeps}%;--has:${100 * has}%`} />;
}

export function spelled({ kind, text = '' }: Sign): string {
  return SIGNS[kind].spelling + text;
}

export function character({ cells, search }: TextBoard, cell: number, writing?: Writing): JSX.Element {
  const { classes = [], signs = [], glyph, above, healthBar } = writing ?? {};
  const { glyph: terrainGlyph, textStyle, walkable, isBareFloor } = terrainAt(cells, cell);
  const elevation = `${elevationAt(cells, cell)}`;
  // Height matters most, so plain floor is written as its elevation. A map of squares has no heights.
  const floorGlyph = cells.shape === 'hex' ? elevation : '';
  const hidesElevation = classes.includes('figure') || (walkable && !isBareFloor);
  const colours = textStyle && TEXT_STYLES[textStyle];
  const traits = [
    textStyle,
    walkable && 'ground',
    isBareFloor && 'bare',
    walkable && readLayer(cells, cell, LAYERS.roads) > 0 && 'road',
    walkable && isWalled(cells, cell) && 'walled',
    walkable && clutterAt(cells, cell) > 0 && 'cluttered',
    fogAt(cells, cell) === Fog.dim && 'dim',
    search?.[cell] === SearchState.frontier && 'frontier',
    search?.[cell] === SearchState.closed && 'closed',
  ];
  return (
    <span
      key={cell}
      class={[...traits.filter(Boolean), ...classes].join(' ')}
      style={{ '--rise': elevation, '--glyph': colours?.glyph, '--behind': colours?.behind }}
      data-above={above || null}
      data-below={hidesElevation ? elevation : null}
    >
      {glyph ?? (isBareFloor ? floorGlyph : terrainGlyph)}
      {healthBar}
      {signs.length > 0 && <b data-signs={signs.map(spelled).join(' ')} />}
    </span>
  );
}
