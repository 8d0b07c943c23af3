import type { DamageSource, HitKind } from '../../../src/shared/content/hits';
import type { ItemKind, ItemName } from '../../../src/shared/content/items';
import type { ModifierName } from '../../../src/shared/content/modifiers';
import type { AttackEffect } from '../../../src/shared/content/monsters/kind';
import type { OmenName } from '../../../src/shared/content/omens';
import type { RelicName } from '../../../src/shared/content/relics';
import type { StatusName } from '../../../src/shared/content/statuses';
import type { RestlessName, TerrainName } from '../../../src/shared/content/terrain';
import type { TraitName } from '../../../src/shared/content/traits';
import type { KnownStatus } from '../../../src/shared/content/wording';
import type { Direction } from '../../../src/shared/grid/hex';
import type { ClearedRoom } from '../../../src/shared/par';
import type { Gait } from '../../../src/shared/protocol/cues';
import type { Choice } from '../../../src/shared/protocol/view';
import type { Mark } from './components';
import type { ContentStats, NumericStats, Stats } from './stats';
import type { Unit } from './unit';
import type { World } from './world';

// All that content can tell the engine. `workers/content/` fills these in, and the engine imports none of it.

/** Damage that is about to be dealt, or only worked out to be shown. */
export interface Hit {
  readonly kind: HitKind;
  /** What a kill by it is counted and paid under. */
  readonly source: DamageSource;
  readonly victim: Unit;
  /** Who caused it. Damage from terrain has no attacker. */
  readonly attacker: Unit | undefined;
  /** The attacker's elevation, less the victim's; or 0 with no attacker. */
  readonly height: number;
  /** The whole mark, if it is a monster's attack. */
  readonly cells: readonly number[];
  /** Completes "You are …", as in "struck by a Guard". */
  readonly phrase: string;
}

/** A hit as a rule describes it, with its damage before any relic, trait or status. */
export interface Blow extends Pick<Hit, 'kind' | 'phrase'>, Partial<Pick<Hit, 'attacker' | 'cells'>> {
  readonly amount: number;
}

/** The phases in which damage is worked out, in order, with what a hook answers in each. */
export interface DamagePhases {
  addDamage: number;
  scaleDamage: number;
  capDamage: number;
  cancelsDamage: boolean;
}

export interface Push {
  readonly direction: Direction;
  readonly cells: number;
  /** The monster that pushes; the hero if there is none. */
  readonly culprit?: Unit;
  /** Where the flight starts, for a body that is swung over someone's head. */
  readonly over?: number;
  /** A charge stops short of a body without being hurt. */
  readonly gait?: Gait;
}

/** The hero's hooks are called for every event. A monster's hooks are called only for events about that monster. */
export interface Events {
  /** The hero's weapon is about to hit these foes, in this order. */
  modifyTargets: { readonly kind: Hit['kind']; victims: readonly Unit[] };
  /** A unit has lost health, and may have none left. */
  onHurt: Hit;
  /** The hero's weapon has hit a foe, even if for no damage. */
  onWeaponHit: Pick<Hit, 'kind' | 'victim' | 'height'> & { readonly amount: number };
  /** The hero has shoved, heaved or hooked what stood on a cell. */
  onShove: { readonly action: 'shove' | 'heave' | 'hook'; readonly foe: Unit | undefined };
  /** A pushed unit has slid down this many slopes, and whatever stopped it has had its effect. */
  onPush: { readonly unit: Unit; readonly slopes: number; readonly push: Push };
  /** A pushed unit has been stopped by stone, or by a body. */
  onCollide: { readonly unit: Unit; readonly body: Unit | undefined; readonly push: Push };
  /** The hero has landed from a Leap, on this foe or on nobody. */
  onLand: { readonly foe: Unit | undefined };
  /** The hero has climbed a cliff, and sent this foe to its foot. */
  onClimb: { readonly foe: Unit; readonly levels: number };
  /** A monster that has lost health is about to react. After a fatal wound it dies, unless it is healed. */
  onWound: { readonly unit: Unit; readonly source: DamageSource; readonly isFatal: boolean };
  onKill: { readonly unit: Unit; readonly source: DamageSource };
  /** A kill is about to pay this many shards. */
  modifyPay: { readonly unit: Unit; readonly source: DamageSource; amount: number };
  /** A monster's attack is over, with all that came of it. */
  onAttack: { readonly unit: Unit; readonly hasHit: boolean };
  /** The hero is on a new floor, and has not looked round yet. */
  onArrive: undefined;
  /** A monster has come into the game. */
  onSpawn: { readonly unit: Unit };
  /** A shut room has come into view. Its foes are the only monsters in play, and are about to be frozen. */
  onRoomFound: undefined;
  onDoorsShut: undefined;
  /** The last foe of a shut room is dead, and its doors are about to open. */
  onRoomCleared: ClearedRoom;
  /** Examine is about to show these lines about a monster. */
  modifyDescription: { readonly unit: Unit; readonly lines: string[] };
  /** The monsters' phase begins. */
  onMonsterPhase: undefined;
  /** A monster's turn begins, before any of them moves. */
  onMonsterTurn: { readonly unit: Unit };
  /** A hunting monster has the hero in sight. */
  onSeeHero: { readonly unit: Unit };
  /** The monsters' phase is over. */
  onTurnEnd: undefined;
  /** The statuses that the view shows on the hero. */
  modifyStatuses: KnownStatus[];
}

export type Hook<Event, Answer = void> = (
  this: { readonly world: World; readonly owner: Unit },
  event: Event,
) => Answer;

/** What a relic, trait, status or modifier does. Events' hooks run in the order in which their modules list them. */
export type Hooks = { readonly [Name in keyof Events]?: Hook<Events[Name]> } & {
  /** These also work out the numbers on show, so they must change nothing. Their order makes no difference. */
  readonly [Phase in keyof DamagePhases]?: Hook<Hit, DamagePhases[Phase]>;
} & {
  /** How it changes its owner's stats. */
  readonly sets?: Partial<Stats>;
  readonly adds?: NumericStats;
  readonly scales?: NumericStats;
};

export interface StatusHooks extends Hooks {
  onGain?: Hook<undefined>;
  /** Its turns have run out. */
  onExpire?: Hook<undefined>;
}

export interface ItemRule {
  /** Why it would be wasted or impossible on a target that is in sight and in range; or null. */
  objection?(world: World, target: number, item: ItemKind): string | null;
  apply(world: World, target: number, item: ItemKind): void;
}

export interface LandedAttack {
  readonly maker: Unit;
  readonly mark: Mark;
  /** Furthest first, so that those who are pushed make room for each other. */
  readonly victims: readonly Unit[];
}

/** What the ground will do at the end of this turn, to whoever stands on these cells. */
export interface Threat {
  readonly cells: readonly number[];
  blowTo(victim: Unit): Blow;
}

/** What can happen to a cell: a blow, a flame, a fall of its ground, a monsters' phase with someone on it, or becoming known. */
export type Reaction = 'onHit' | 'onBurn' | 'onFall' | 'onStand' | 'onFound';

/** How a terrain reacts. Each of a cell's layers is asked, from the bottom up. */
export interface TerrainHooks extends Partial<Record<Reaction, (world: World, cell: number) => void>> {
  onPush?(world: World, cell: number, push: Push): void;
  /** The hero has arrived on it, by any means. */
  onEnter?(world: World, cell: number): void;
  /** Whether Explore should go there. */
  isWorthVisiting?(world: World, cell: number): boolean;
  /** What a hero who stands there can choose. */
  offers?(world: World, cell: number): Offer[];
  /** Lines for Examine. */
  describe?(world: World, cell: number): string[];
  /** The cells that Examine shows with it. */
  zone?(world: World, cell: number): number[];
  /** A sentence for a hero who is about to leave it behind; or null. */
  reminder?(world: World, cell: number): string | null;
}

/** Ground that acts by itself. */
export interface HazardHooks extends TerrainHooks {
  /** Null if it does nothing at the end of this turn. */
  threat(world: World, cell: number): Threat | null;
  /** Does what it threatened, on all its cells that are due. */
  onDue(world: World, cells: readonly number[]): void;
}

/** A terrain with a `threat` needs `restless: true` in its row. */
type Harmless = TerrainHooks & { threat?: never; onDue?: never };

export interface Offer extends Choice {
  /** Gives what is offered, once its price has been paid. */
  take(world: World): void;
}

export interface Content {
  /** The base values of its own stats. */
  readonly stats: ContentStats;
  readonly relics: Readonly<Record<RelicName, Hooks>>;
  readonly traits: Readonly<Record<TraitName, Hooks>>;
  readonly statuses: Readonly<Record<StatusName, StatusHooks>>;
  readonly modifiers: Readonly<Record<ModifierName, Hooks>>;
  readonly omens: Readonly<Record<OmenName, Hooks>>;
  readonly items: Readonly<Record<ItemName, ItemRule>>;
  /** What a monster's attack does besides damage. */
  readonly attacks: Readonly<Record<AttackEffect, (world: World, attack: LandedAttack) => void>>;
  /** Only the cells of a `restless` row are asked for their threats. */
  readonly terrain: {
    readonly [Name in TerrainName]: Name extends RestlessName ? HazardHooks | Harmless : Harmless;
  };
  /** Sentences about what a hero who is about to descend would leave behind. */
  reminders(world: World): string[];
}
