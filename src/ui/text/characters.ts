import { type Figure, type Ink, type Overlay, SearchState } from '../../render/board';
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
} from '../../shared/grid/cells';
import type { StateName } from '../../shared/protocol/view';

/** One cell of the text view. The style sheet gives each class its colour and its shape. */
export interface Character {
  glyph: string;
  readonly classes: string[];
  readonly elevation: number;
  /** Small print in the corners: a label or a state above, and a hidden elevation below. */
  above: string;
  below: string;
  /** A figure's conditions, written over it. */
  tag?: string;
}

const STATE_SIGNS: Readonly<Partial<Record<StateName, string>>> = {
  asleep: 'z',
  alert: '!',
  hunt: '»',
  windUp: '!!',
  stunned: '*',
  search: '?',
  flee: '«',
};

/** Spells out a map, with all that lies over it. */
export class Characters {
  readonly #cells: Cells;
  readonly #search: Uint8Array | null;
  readonly #figures: Map<number, Figure>;
  readonly #inks = new Map<number, Ink[]>();
  readonly #labels = new Map<number, string>();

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
    for (const { outlines = [], areas = [], lines = [], labels = [] } of overlays) {
      for (const { cells: inked, ink } of [...areas, ...lines, ...outlines]) {
        for (const cell of inked) this.#inks.set(cell, [...(this.#inks.get(cell) ?? []), ink]);
      }
      for (const { cell, text } of labels) this.#labels.set(cell, text.split('\n')[0]);
    }
  }

  at(cell: number): Character {
    const character = ground(this.#cells, cell);
    const figure = this.#figures.get(cell);
    if (figure) {
      character.glyph = figure.look.glyph;
      character.classes.push('figure', figure.role);
      character.above = (figure.state && STATE_SIGNS[figure.state]) ?? '';
      character.below = `${character.elevation}`;
      character.tag = figure.tag;
    }
    if (this.#search?.[cell] === SearchState.frontier) character.classes.push('frontier');
    if (this.#search?.[cell] === SearchState.closed) character.classes.push('closed');
    for (const ink of this.#inks.get(cell) ?? []) character.classes.push(`ink-${ink}`);
    character.above = this.#labels.get(cell) ?? character.above;
    return character;
  }
}

function ground(cells: Cells, cell: number): Character {
  const { glyph, textStyle, walkable, isBareFloor } = terrainAt(cells, cell);
  const elevation = elevationAt(cells, cell);
  const traits: Record<string, boolean> = {
    ...(textStyle && { [textStyle]: true }),
    ground: walkable,
    road: walkable && readLayer(cells, cell, LAYERS.roads) > 0,
    walled: walkable && isWalled(cells, cell),
    cluttered: walkable && clutterAt(cells, cell) > 0,
    remembered: fogAt(cells, cell) === Fog.remembered,
  };
  return {
    // Height matters most, so plain floor is written as its elevation.
    glyph: isBareFloor ? `${elevation}` : glyph,
    classes: Object.keys(traits).filter((trait) => traits[trait]),
    elevation,
    above: '',
    below: walkable && !isBareFloor ? `${elevation}` : '',
  };
}
