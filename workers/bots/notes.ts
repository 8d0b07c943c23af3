import { Fog, fogAt } from '../../src/shared/cells';
import type { MonsterView, View } from '../../src/shared/view';
import { livingFoes } from './appraisal';

/** What a bot remembers of the floor that it is on. */
export class Notes {
  readonly depth: number;
  /** Where each monster was last seen, until it is seen dead or its cell is seen empty. */
  readonly monsters = new Map<number, MonsterView>();
  /** By monster, the commands spent on creeping up on it. */
  readonly stalked = new Map<number, number>();
  /** The last turn in which it was getting somewhere. */
  lastProgress: number;
  camp: number | undefined;
  /** Where it is roaming to. */
  goal: number | undefined;

  constructor({ floor, status }: View) {
    this.depth = floor.depth;
    this.lastProgress = status.turn;
  }

  update({ monsters, cells, status }: View): void {
    for (const monster of monsters) {
      if (monster.health < (this.monsters.get(monster.id)?.health ?? 0)) this.lastProgress = status.turn;
      this.monsters.delete(monster.id);
    }
    for (const [id, { cell }] of this.monsters)
      if (fogAt(cells, cell) === Fog.inSight) this.monsters.delete(id);
    for (const monster of livingFoes({ monsters })) this.monsters.set(monster.id, monster);
    if (this.monsters.size === 0) this.camp = undefined;
  }
}
