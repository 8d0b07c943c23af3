/** How a unit gets from one cell to the next. All but `walk` and `charge` keep its facing. */
export type Gait = 'walk' | 'charge' | 'pushed' | 'leap' | 'climb' | 'blink';

export type Tone = 'plain' | 'good' | 'bad' | 'warning';

export type Happening =
  /** `path` includes both ends. A push that ends lower down, or over a hazard, is a fall. */
  | { readonly type: 'move'; readonly id: number; readonly path: readonly number[]; readonly gait: Gait }
  | { readonly type: 'lunge'; readonly id: number; readonly toward: number }
  | { readonly type: 'missile'; readonly from: number; readonly to: number; readonly lobbed: boolean }
  /** A mark lands, or a shockwave spreads, on these cells. */
  | { readonly type: 'impact'; readonly cells: readonly number[] }
  /** A negative amount heals. */
  | { readonly type: 'hurt'; readonly id: number; readonly cell: number; readonly amount: number }
  | { readonly type: 'die'; readonly id: number; readonly cell: number }
  | { readonly type: 'noise'; readonly cell: number; readonly radius: number }
  | { readonly type: 'gain'; readonly cell: number }
  | { readonly type: 'say'; readonly text: string; readonly tone: Tone };

/** Something to animate, sound or log. It never changes state. Cues of one beat play together. */
export type Cue = Happening & { readonly beat: number };
