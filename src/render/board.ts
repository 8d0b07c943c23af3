import type { Figure, Sign } from '../animation/figure';
import type { StagedCue } from '../animation/staging';
import type { Look } from '../shared/content/look';
import type { RegionName } from '../shared/content/regions';
import type { Cells } from '../shared/grid/cells';
import type { Direction } from '../shared/grid/hex';
import type { Ink } from './inks';
import type { Viewpoint } from './viewpoint';

export type { Figure, Ink, Sign };

export interface CellSign extends Sign {
  readonly cell: number;
}

export interface Arrow {
  readonly from: number;
  readonly to: number;
  readonly ink: Ink;
  /** A multiple of its ink's width. */
  readonly weight?: number;
  /** It flies through the air. */
  readonly isLobbed?: boolean;
  /** It takes over from another arrow, so it has no tail; another takes over from it, so it has no head. */
  readonly follows?: boolean;
  readonly goesOn?: boolean;
}

/** What is about to happen to a figure. */
export interface Fate {
  readonly loss: number;
  readonly dies: boolean;
}

export interface Overlay {
  /** A ring round each cell. Terrain never hides it. */
  readonly outlines?: readonly { readonly cells: readonly number[]; readonly ink: Ink }[];
  /** A patterned wash over the cells, with one border round them all. Terrain never hides it. */
  readonly areas?: readonly { readonly cells: readonly number[]; readonly ink: Ink }[];
  readonly lines?: readonly { readonly cells: readonly number[]; readonly ink: Ink }[];
  readonly arrows?: readonly Arrow[];
  /** Short ASCII text on the cell's surface; "\n" starts another line. */
  readonly labels?: readonly { readonly cell: number; readonly text: string; readonly ink: Ink }[];
  /** Those of one cell stand in a row at its foot. */
  readonly signs?: readonly CellSign[];
  /** Translucent figures, where someone would end up. */
  readonly ghosts?: readonly {
    readonly cell: number;
    readonly facing: Direction;
    readonly look: Look;
    readonly ink: Ink;
  }[];
  /** By a figure's id. It shows this loss in place of its own. */
  readonly fates?: ReadonlyMap<number, Fate>;
  /** It is not drawn while a foe is still on its way, since it points at where they end up. */
  readonly awaitsFoes?: boolean;
}

/** A cell's part in the search on show. */
export const SearchState = { untouched: 0, frontier: 1, closed: 2 } as const;

export interface Scenery {
  /** The board keeps these cells and reads them again when told that some have changed. */
  readonly cells: Cells;
  readonly region: RegionName;
  /** `torches` is the game's dark, with its fog; `daylight` shows everything evenly. */
  readonly lighting: 'torches' | 'daylight';
}

export interface Preferences {
  readonly quality: 'auto' | 'low' | 'medium' | 'high';
  /** A multiple of the calm pace of 4 cells and 180° a second. */
  readonly pace: number;
  readonly reducedMotion: boolean;
  readonly topDown: boolean;
  /** A dialog is over the board, so idle motion is not worth drawing. */
  readonly covered?: boolean;
}

/** A place in the board's element, in CSS pixels from its top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A part of the board's element, in the same pixels. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A picture of the map that the page draws on and points at: the 3D view, or the text view. */
export interface Board {
  readonly element: HTMLElement;
  readonly viewpoint: Viewpoint;
  /** Shows another map, and clears the figures, overlays and search. */
  showScenery(scenery: Scenery): void;
  cellsChanged(cells: readonly number[]): void;
  /** Stands these cells alone and holds the view still on them. With none, the rest of the floor comes back. */
  showRoom(cells: readonly number[]): void;
  /**
   * Sets where everyone ends up, and animates the cues on the way there. Figures that the cues do not
   * name carry on with what they were doing, so many can travel at once.
   */
  showFigures(figures: readonly Figure[], cues?: readonly StagedCue[]): void;
  /** Ends every animation now. */
  skip(): void;
  /** Replaces the overlay of that name; null removes it. */
  showOverlay(name: string, overlay: Overlay | null): void;
  /** One SearchState a cell, of which those from `firstCell` to `lastCell` have changed; null removes it. */
  showSearch(states: Uint8Array<ArrayBuffer> | null, firstCell?: number, lastCell?: number): void;
  setPreferences(preferences: Preferences): void;
  /** The cell whose real surface is at this point, or NO_CELL. A figure's body counts as its cell. */
  pick(point: Point): number;
  locate(cell: number): Point;
  /** The cells on screen, or none when they are too small to hold a label. */
  legibleCells(): number[];
  /** Each returns the function that unsubscribes. */
  onViewpointChange(listener: () => void): () => void;
  /** Called as each cue starts to play, for sound. */
  onCue(listener: (cue: StagedCue) => void): () => void;
  /** Resolves once all that has been set is drawn, and every figure and the viewpoint have come to rest. */
  settled(): Promise<void>;
  /** Resolves once the next frame is drawn. */
  drawn(): Promise<void>;
  dispose(): void;
}
