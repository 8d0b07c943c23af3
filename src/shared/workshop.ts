import type { CellChanges, Cells } from './cells';
import type { FloorRequest } from './generator';
import type { Grid } from './grid';
import type { Level, Placement, ScenarioQuery } from './level';
import type { Result } from './refusal';
import type { Algorithm, SearchMethod } from './search-method';
import type { Journey } from './trace';
import type { Brush } from './workshop-brush';

export interface WorkshopUnit extends Placement {
  readonly id: number;
}

export interface MapStatus {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** It has been painted on, or units have been added or removed. Walking about does not count. */
  readonly isEdited: boolean;
}

/** The whole of the open map. Its cells are the page's own copy, which patches then keep current. */
export interface MapView {
  readonly title: string;
  /** What it was generated from; null for a file or a blank map. */
  readonly floor: FloorRequest | null;
  readonly cells: Cells;
  readonly units: readonly WorkshopUnit[];
  readonly status: MapStatus;
  /** The title of the last edited map that another replaced, which `bringBack` would reopen. */
  readonly setAside: string | null;
  /** That happened just now. */
  readonly replacedEdits: boolean;
  readonly scenario: Scenario | null;
}

export interface Scenario {
  readonly title: string;
  readonly queries: number;
}

/** The resulting values of whatever an edit changed. */
export interface MapPatch {
  readonly cells: CellChanges;
  readonly units: readonly WorkshopUnit[];
  readonly removedUnits: readonly number[];
  readonly status: MapStatus;
  /** A unit got to its new cell on foot. */
  readonly walk?: { readonly id: number; readonly path: readonly number[] };
}

export type Edit =
  /** Paints the line between two cells. Calls add up to one stroke until `endStroke`. */
  | { readonly type: 'paint'; readonly brush: Brush; readonly from: number; readonly to: number }
  | { readonly type: 'endStroke' | 'undo' | 'redo' }
  | { readonly type: 'place'; readonly cell: number; readonly kind?: string }
  | { readonly type: 'remove' | 'turn'; readonly id: number }
  | { readonly type: 'lift'; readonly id: number; readonly to: number }
  | { readonly type: 'send'; readonly id: number; readonly to: number; readonly method: SearchMethod };

export interface Query {
  readonly start: number;
  readonly goal: number;
  readonly method: SearchMethod;
  /** A unit that is no obstacle, wherever it has got to. A unit on the start never is. */
  readonly mover?: number;
}

export interface Contestant {
  readonly algorithm: Algorithm;
  readonly cost: number | null;
  readonly turns: number | null;
  readonly expanded: number;
  readonly milliseconds: number;
  readonly isOptimal: boolean;
}

/** How a floor was generated. Step `s` makes the changes from `changesEnd[s - 1]` up to `changesEnd[s]`. */
export interface Growth {
  readonly captions: readonly string[];
  /** The steps that are whole passes, and not single features. */
  readonly passes: readonly number[];
  readonly changesEnd: Int32Array<ArrayBuffer>;
  readonly cells: Int32Array<ArrayBuffer>;
  /** The bits of each word that change, so that one list plays both ways. */
  readonly flips: Int32Array<ArrayBuffer>;
}

/** The worker's side of the workshop. It keeps the open map, so that the map outlasts a visit to another mode. */
export interface WorkshopService {
  /** The open map, if this is still the floor last asked for; otherwise that floor. */
  resume(request: FloorRequest): Promise<Result<MapView>>;
  /** One of the edited maps that the browser keeps. */
  openKept(id: string): Promise<Result<MapView>>;
  generate(request: FloorRequest): Result<MapView>;
  create(grid: Grid): Result<MapView>;
  /** Opens a map of either format, or adds a scenario to the open map. */
  open(file: File): Promise<Result<MapView | Scenario>>;
  bringBack(): Result<MapView>;

  edit(edit: Edit): Result<MapPatch>;

  journey(query: Query, traced: boolean): Journey;
  compare(query: Query): Contestant[];
  /** Where a unit on this cell could walk in one turn. */
  reach(start: number, method: SearchMethod): number[];
  /** From this cell, or else from a likely one, to the farthest. Null on a map with no open ground. */
  longestQuery(start: number | null, method: SearchMethod): { start: number; goal: number } | null;
  scenarioQuery(index: number): ScenarioQuery | null;

  growth(request: FloorRequest): Growth;
  asText(): string;
  asFile(): Blob;
  /** The map for the game, or what it lacks. */
  asPlayable(): Result<Level>;
}
