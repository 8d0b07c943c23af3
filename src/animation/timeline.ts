import { Actor } from './actor';
import { choreograph, planEntrance, planTurn } from './choreography';
import type { EffectCanvas, VisualEffect } from './effects';
import type { Figure } from './figure';
import { APPEAR, VANISH } from './motions';
import { type Ground, yawOf } from './pose';
import type { StagedCue } from './staging';

/**
 * Plays cues on the figures. All is planned as the cues arrive, and a pose is then a function of the time.
 * The clock is in seconds at the calm pace.
 */
export class Timeline {
  readonly ground: Ground;
  reducedMotion: boolean;
  now = 0;
  readonly #byId = new Map<number, Actor>();
  #effects: { readonly start: number; end: number; readonly effect: VisualEffect }[] = [];
  /** In order of time. */
  #pauses: { readonly time: number; seconds: number }[] = [];
  readonly #touched = new Map<number, number>();
  #lastBeatAt = 0;
  /** In order of time. */
  #cues: { readonly time: number; readonly cue: StagedCue }[] = [];
  #endsAt = 0;
  readonly #announce: (cue: StagedCue) => void;

  constructor(ground: Ground, announce: (cue: StagedCue) => void, reducedMotion = false) {
    this.ground = ground;
    this.reducedMotion = reducedMotion;
    this.#announce = announce;
  }

  get busy(): boolean {
    return this.now < this.#endsAt || this.#cues.length > 0;
  }

  get actors(): Actor[] {
    return [...this.#byId.values()];
  }

  actorOf(id: number): Actor | undefined {
    return this.#byId.get(id);
  }

  addEffect(start: number, effect: VisualEffect): void {
    for (const other of this.#effects)
      if (effect.name && other.effect.name === effect.name) other.end = Math.min(other.end, start);
    this.#effects.push({ start, end: start + effect.seconds, effect });
    this.lastUntil(start + effect.seconds);
  }

  lastUntil(time: number): void {
    this.#endsAt = Math.max(this.#endsAt, time);
  }

  /** Stops the clock for a while when it comes to `time`. */
  pauseAt(time: number, seconds: number): void {
    if (this.#pauses.every((pause) => pause.time < time)) this.#pauses.push({ time, seconds });
  }

  /** If the ground of this cell has changed, it is to be seen to change at this time. The first such time counts. */
  touch(cell: number, time: number): void {
    if (!this.#touched.has(cell)) this.#touched.set(cell, time);
    this.lastUntil(time);
  }

  /** When a change to a cell's ground is to be seen. One that no cue explains comes with the last beat. */
  timeOfChange(cell: number): number {
    return this.#touched.get(cell) ?? this.#lastBeatAt;
  }

  show(figures: readonly Figure[], cues: readonly StagedCue[]): void {
    const named = new Set(cues.flatMap((cue) => ('id' in cue ? [cue.id] : [])));
    const wasPresent = this.actors.filter((actor) => !actor.leaving);
    const waiting = wasPresent.filter((actor) => actor.figure.awaitsEntrance);
    const newcomers = this.#matchActors(figures, named);
    const end = this.#planBeats(cues, newcomers);

    if (cues.length > 0) {
      for (const actor of newcomers) this.#planAppearance(actor, end);
      for (const actor of waiting)
        if (!actor.figure.awaitsEntrance) planEntrance(actor, Math.max(end, actor.freeAt), this);
      for (const actor of wasPresent) if (actor.leaving) actor.plan(Math.max(this.now, actor.freeAt), VANISH);
    }
    for (const actor of this.actors) {
      const { id, facing } = actor.figure;
      if (named.has(id) && !actor.leaving) planTurn(actor, yawOf(facing), Math.max(this.now, actor.freeAt));
      this.lastUntil(actor.freeAt);
    }
    this.#pose(this.actors);
  }

  /** Figures at rest take up the new height. */
  groundChanged(): void {
    this.#pose(this.actors);
  }

  advance(seconds: number): void {
    this.#runClock(seconds);
    while (this.#cues.length > 0 && this.#cues[0].time <= this.now)
      this.#announce(this.#cues.splice(0, 1)[0].cue);
    if (!this.busy) this.#effects = [];
    this.#pose(this.actors.filter(({ busy }) => busy));
  }

  /** Jumps to the end. Cues not yet announced are dropped, or their sounds would all play at once. */
  skip(): void {
    this.#cues = [];
    this.#pauses = [];
    this.advance(Math.max(0, this.#endsAt - this.now) + Number.EPSILON * this.#endsAt);
  }

  drawEffects(canvas: EffectCanvas): void {
    for (const { start, end, effect } of this.#effects) {
      if (this.now >= start && this.now < end) effect.draw(canvas, (this.now - start) / effect.seconds);
    }
  }

  #runClock(seconds: number): void {
    let left = seconds;
    for (let pause = this.#pauses[0]; pause && this.now + left >= pause.time; pause = this.#pauses[0]) {
      left -= pause.time - this.now + pause.seconds;
      this.now = pause.time;
      if (left < 0) {
        pause.seconds = -left;
        return;
      }
      this.#pauses.shift();
    }
    this.now += left;
  }

  /** Matches actors to figures, and returns those that are new. */
  #matchActors(figures: readonly Figure[], named: ReadonlySet<number>): Set<Actor> {
    const newcomers = new Set<Actor>();
    const staying = new Set(figures.map(({ id }) => id));
    for (const actor of this.actors) {
      const returns = actor.leaving && staying.has(actor.figure.id);
      if (returns || named.has(actor.figure.id)) actor.rest();
      actor.leaving = !staying.has(actor.figure.id);
    }
    for (const figure of figures) {
      const known = this.#byId.get(figure.id);
      const actor = known ?? new Actor(figure);
      if (!known) newcomers.add(actor);
      const movedUnseen = !named.has(figure.id) && (figure.cell !== actor.figure.cell || !actor.busy);
      actor.figure = figure;
      if (movedUnseen) actor.rest();
      this.#byId.set(figure.id, actor);
    }
    return newcomers;
  }

  /** Cues with the same `beat` play together. Removes from `newcomers` those that a cue names, and returns the end time. */
  #planBeats(cues: readonly StagedCue[], newcomers: Set<Actor>): number {
    let [start, end] = [this.now, this.now];
    let beat = cues[0]?.beat;
    this.#touched.clear();
    const placed = new Set<Actor>();
    for (const cue of cues.toSorted((a, b) => a.beat - b.beat)) {
      if (cue.beat !== beat) [beat, start] = [cue.beat, end];
      const actor = 'id' in cue ? this.actorOf(cue.id) : undefined;
      if (actor && !placed.has(actor)) {
        placed.add(actor);
        actor.startFrom(firstCellOf(cue) ?? actor.plannedCell);
        if (newcomers.delete(actor)) this.#planAppearance(actor, start);
      }
      this.#cues.push({ time: start, cue });
      end = Math.max(end, choreograph(cue, start, this));
      // What a blow does waits for it to land.
      if (cue.type === 'lunge') start = end;
    }
    this.#lastBeatAt = start;
    this.lastUntil(start);
    this.#cues.sort((a, b) => a.time - b.time);
    return end;
  }

  #planAppearance(actor: Actor, time: number): void {
    actor.entersAt = time;
    actor.plan(time, APPEAR);
  }

  #pose(actors: readonly Actor[]): void {
    for (const actor of actors) {
      if (actor.leaving && this.now >= actor.freeAt) this.#byId.delete(actor.figure.id);
      else actor.update(this.now, this.ground);
    }
  }
}

/** Where a cue says that its figure stands as it begins. */
function firstCellOf(cue: StagedCue): number | undefined {
  if (cue.type === 'move') return cue.path[0];
  return 'cell' in cue ? cue.cell : undefined;
}
