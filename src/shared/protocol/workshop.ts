import type { RegionName } from '../content/regions';
import type { CellChanges, Cells } from '../grid/cells';
import type { Grid } from '../grid/grid';
import type { Level, Placement, ScenarioQuery } from '../grid/level';
import type { Result } from '../refusal';
import type { FloorRequest } from './generator';
import type { Contender, SearchMethod } from './search-method';
import type { Journey } from './trace';
import type { Brush } from './workshop-brush';

export interface WorkshopUnit extends Placement {
  readonly id: number;
}

export interface MapStatus {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Something has changed, other than by a plain unit walking. */
  readonly isEdited: boolean;
  /** The turns that its goal allows, if it is a puzzle. */
  readonly goalTurns?: number;
}

/** What a link holds in place of a map that does not fit. */
export const TOO_LARGE_FOR_LINK = 'too-large';

export interface MapNames {
  readonly id: string;
  readonly title: string;
  /** The title of the last edited map that another replaced, which `bringBack` would reopen. */
  readonly setAside: string | null;
}

/** How the open map can be found again. Storing a map can change its id and title. */
export interface MapWhereabouts extends MapNames {
  /** The map as text for a link, or `TOO_LARGE_FOR_LINK`. Null where the seed gives the same map. */
  readonly linkText: string | null;
  /** Whether the latest write to storage worked. */
  readonly written: Result<void>;
}

/** What the page's address says to open. */
export interface MapAddress {
  readonly floor: FloorRequest;
  /** The map that this tab had open. A link never has one. */
  readonly id?: string;
  readonly linkText?: string;
  /** The id of a stored run whose map to open. */
  readonly run?: string;
}

/** The whole of the open map. Its cells are the page's own copy, which patches then keep current. */
export interface MapView extends MapNames {
  /** What it was generated from; null for a file or a blank map. */
  readonly floor: FloorRequest | null;
  readonly region: RegionName;
  readonly cells: Cells;
  readonly units: readonly WorkshopUnit[];
  readonly status: MapStatus;
  /** Opening this map has just set an edited one aside. */
  readonly replacedEdits: boolean;
  /** Why this is not the map that the address names, or null. */
  readonly warning: string | null;
  readonly scenario: Scenario | null;
}

export interface Scenario {
  readonly title: string;
  readonly queries: readonly ScenarioQuery[];
}

/** The resulting values of whatever an edit changed. */
export interface MapPatch {
  readonly cells: CellChanges;
  /** All of them, if any has changed. */
  readonly units?: readonly WorkshopUnit[];
  readonly status: MapStatus;
  /** A unit got to its new cell on foot. */
  readonly walk?: { readonly id: number; readonly path: readonly number[] };
}

export type Edit =
  /** Paints the line between two cells. Calls add up to one stroke until `endStroke`. */
  | { readonly type: 'paint'; readonly brush: Brush; readonly from: number; readonly to: number }
  | { readonly type: 'endStroke' | 'undo' | 'redo' }
  | { readonly type: 'place'; readonly cell: number; readonly kind?: string }
  | { readonly type: 'remove'; readonly id: number }
  /** Lifts a unit, turns it, or sets how it starts. A `state` or `health` that is undefined is as its kind's. */
  | { readonly type: 'change'; readonly id: number; readonly changes: Partial<Placement> }
  /** Without `turns` the map is no puzzle. */
  | { readonly type: 'goal'; readonly turns?: number }
  | { readonly type: 'send'; readonly id: number; readonly to: number; readonly method: SearchMethod };

export interface Ends {
  readonly start: number;
  readonly goal: number;
}

export interface Query extends Ends {
  /** With no algorithm, the worker picks a quick one that finds the cheapest path. */
  readonly method: SearchMethod;
  /** A unit that does not block the path. Nor does one on the start cell. */
  readonly mover?: number;
}

export type Answered = Query & Journey;

/** What a search found, and the work that it took. */
export interface Effort extends Omit<Journey, 'route'> {
  readonly expanded: number;
}

export interface Contestant extends Effort {
  readonly contender: Contender;
  readonly milliseconds: number;
  /** The time that it took to prepare for this map; null for one that prepares nothing. */
  readonly preparationMs: number | null;
  readonly isOptimal: boolean;
}

/** How a floor was generated. Step `s` makes the changes from `changesEnd[s - 1]` up to `changesEnd[s]`. */
export interface Growth {
  readonly captions: readonly string[];
  /** The steps that are whole passes, and not single features. */
  readonly passes: readonly number[];
  readonly changesEnd: Int32Array<ArrayBuffer>;
  readonly cells: Int32Array<ArrayBuffer>;
  /** XOR masks for the words, so that one list plays both ways. */
  readonly flips: Int32Array<ArrayBuffer>;
}

/** The worker's side of the workshop. It keeps the open map, so that the map outlasts a visit to another mode. */
export interface WorkshopService {
  /** The tab's own map if it is still open or stored, or else the link's or the run's map, or else the floor. */
  resume(address: MapAddress): Promise<Result<MapView>>;
  /** One of the edited maps that the browser keeps. */
  openKept(id: string): Promise<Result<MapView>>;
  generate(request: FloorRequest): Result<MapView>;
  create(grid: Grid): Result<MapView>;
  /** Opens a map of either format, or adds a scenario to the open map. */
  open(file: File): Promise<Result<MapView | Scenario>>;
  bringBack(): Result<MapView>;

  edit(edit: Edit): Result<MapPatch>;
  /** Renames a stored map, open or not. */
  rename(id: string, title: string): Promise<Result<void>>;
  /** Waits until the edits so far are stored. A map that is too large for a link is stored even if unedited. */
  whereabouts(): Promise<MapWhereabouts>;

  journey(query: Query, traced: boolean): Answered;
  /** Null if the map changed meanwhile. */
  compare(query: Query): Promise<Contestant[] | null>;
  /** Answers some of the scenario's queries by each method, in order from the one at `first`. Past the last, none. */
  survey(first: number, methods: readonly SearchMethod[]): Effort[][];
  /** Where a unit on this cell could walk in one turn. */
  reach(start: number, method: SearchMethod): number[];
  /** From this cell, or a default one, to the farthest cell. Null on a map with no open ground. */
  longestQuery(start: number | null, method: SearchMethod): Ends | null;

  growth(request: FloorRequest): Growth;
  asText(): string;
  asFile(): Blob;
  /** The map for the game, or what it lacks. */
  asPlayable(): Result<Level>;
}
