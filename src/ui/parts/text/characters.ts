import {
  type Fate,
  type Figure,
  type Ink,
  type Overlay,
  SearchState,
  type Sign,
} from '../../../render/board';
import { SIGNS } from '../../../render/signs/signs';
import type { TextStyle } from '../../../shared/content/terrain-row';
import {
  type Cells,
  clutterAt,
  elevationAt,
  Fog,
  fogAt,
  isWalled,
  LAYERS,
  readLayer,
  terrainAt,
} from '../../../shared/grid/cells';

/** One cell of the text view. The style sheet gives each class its colour and its shape. */
export interface Character {
  glyph: string;
  readonly classes: string[];
  readonly elevation: number;
  readonly colours: TextColours | undefined;
  /** Small print in the corners: a label or a state above, and a hidden elevation below. */
  above: string;
  below: string;
  readonly signs: Sign[];
  /** A foe's health as shares of its maximum: what it will keep, and what it has now. */
  health?: readonly [kept: number, left: number];
}

interface TextColours {
  readonly glyph: string;
  readonly behind?: string;
}

const TEXT_STYLES: Readonly<Record<TextStyle, TextColours>> = {
  stone: { glyph: '#8d8677' },
  water: { glyph: '#8cc4ff', behind: '#0f3157' },
  lava: { glyph: '#ffe08a', behind: '#96300a' },
  chasm: { glyph: '#a89ac9' },
  plant: { glyph: 'var(--good)' },
  gilded: { glyph: '#e6b84f' },
  fixture: { glyph: 'var(--accent)' },
  barred: { glyph: '#000', behind: 'var(--accent)' },
};

/** Turns a map, with its figures and overlays, into characters. */
export class Characters {
  readonly #cells: Cells;
  readonly #search: Uint8Array | null;
  readonly #figures: Map<number, Figure>;
  readonly #inks = new Map<number, Ink[]>();
  readonly #labels = new Map<number, string>();
  readonly #signs = new Map<number, Sign[]>();
  readonly #ghosts = new Map<number, { readonly glyph: string; readonly ink: Ink }>();
  readonly #fates = new Map<number, Fate>();

  constructor(
    cells: Cells,
    figures: readonly Figure[],
    overlays: Iterable<Overlay>,
    search: Uint8Array | null,
  ) {
    this.#cells = cells;
    this.#search = search;
    this.#figures = new Map(
      figures.filter(({ state }) => state !== 'dying').map((figure) => [figure.cell, figure]),
    );
    for (const overlay of overlays) {
      const { outlines = [], areas = [], lines = [], labels = [], signs = [], ghosts = [] } = overlay;
      for (const { cells: inked, ink } of [...areas, ...lines, ...outlines]) {
        for (const cell of inked) this.#inks.set(cell, [...(this.#inks.get(cell) ?? []), ink]);
      }
      for (const { cell, text } of labels) this.#labels.set(cell, text);
      for (const sign of signs) this.#signs.set(sign.cell, [...(this.#signs.get(sign.cell) ?? []), sign]);
      for (const { cell, look, ink } of ghosts) this.#ghosts.set(cell, { glyph: look.glyph, ink });
      for (const [id, fate] of overlay.fates ?? []) this.#fates.set(id, fate);
    }
  }

  at(cell: number): Character {
    const character = ground(this.#cells, cell);
    const figure = this.#figures.get(cell);
    const ghost = this.#ghosts.get(cell);
    if (figure) {
      this.#spell(figure, character);
    } else if (ghost) {
      character.glyph = ghost.glyph;
      character.classes.push(`ghost-${ghost.ink}`);
    }
    character.signs.push(...(this.#signs.get(cell) ?? []));
    if (this.#search?.[cell] === SearchState.frontier) character.classes.push('frontier');
    if (this.#search?.[cell] === SearchState.closed) character.classes.push('closed');
    for (const ink of this.#inks.get(cell) ?? []) character.classes.push(`ink-${ink}`);
    character.above = this.#labels.get(cell) ?? character.above;
    return character;
  }

  #spell({ id, look, role, sign, health }: Figure, character: Character): void {
    const fate = this.#fates.get(id);
    const loss = fate?.loss ?? health?.pending ?? 0;
    character.glyph = look.glyph;
    character.classes.push('figure', role);
    character.above = fate?.dies ? SIGNS.death.spelling : sign ? spelled(sign) : '';
    character.below = `${character.elevation}`;
    if (role === 'hero' && loss > 0) character.signs.push({ kind: 'heart', text: `-${loss}` });
    if (health && role !== 'hero')
      character.health = [Math.max(0, health.left - loss) / health.full, health.left / health.full];
  }
}

export function spelled({ kind, text = '' }: Sign): string {
  return SIGNS[kind].spelling + text;
}

function ground(cells: Cells, cell: number): Character {
  const { glyph, textStyle, walkable, isBareFloor } = terrainAt(cells, cell);
  const elevation = elevationAt(cells, cell);
  const traits: Record<string, boolean> = {
    ...(textStyle && { [textStyle]: true }),
    ground: walkable,
    bare: Boolean(isBareFloor),
    road: walkable && readLayer(cells, cell, LAYERS.roads) > 0,
    walled: walkable && isWalled(cells, cell),
    cluttered: walkable && clutterAt(cells, cell) > 0,
    dim: fogAt(cells, cell) === Fog.dim,
  };
  return {
    // Height matters most, so plain floor is written as its elevation. A map of squares has no heights.
    glyph: !isBareFloor ? glyph : cells.shape === 'hex' ? `${elevation}` : '',
    classes: Object.keys(traits).filter((trait) => traits[trait]),
    elevation,
    colours: textStyle && TEXT_STYLES[textStyle],
    signs: [],
    above: '',
    below: walkable && !isBareFloor ? `${elevation}` : '',
  };
}
