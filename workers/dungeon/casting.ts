import {
  type GuardianName,
  isGuardianName,
  isMonsterName,
  MONSTER_NAMES,
  MONSTERS,
  type MonsterName,
} from '../../src/shared/content/monsters';
import type { Tactic } from '../../src/shared/content/monsters/kind';
import {
  AMBUSH_SIZE,
  CARRIERS,
  DANGER_BY_DEPTH,
  GROUP_SIZE,
  type Post,
  RECIPES,
  type Recipe,
  type Scenery,
} from '../../src/shared/content/recipes';
import type { Placement } from '../../src/shared/grid/level';
import type { Random } from '../random';

/** A monster that has no cell yet. */
export interface Member extends Pick<Placement, 'state' | 'shards'> {
  readonly kind: MonsterName;
  readonly post: Post;
}

const POST_OF_TACTIC: Readonly<Record<Tactic, Post>> = {
  close: 'open',
  surround: 'open',
  lineUp: 'runUp',
  perch: 'perch',
  standOff: 'perch',
};
const KEEPER_HEALTH = 3;
/** Fewer kinds than this to choose from would make every group alike. */
const LEAST_CHOICE = 3;
/** A group that is large enough takes nobody on for less danger than this, or most would end in the cheapest kind. */
const LEAST_WORTH_SPENDING = 2;

/** Chooses who is in each group of one floor. */
export class Casting {
  readonly #random: Random;
  readonly #danger: number;
  readonly #size: { readonly least: number; readonly greatest: number };
  readonly #natives: readonly MonsterName[];
  /** The one that has waited longest first. */
  readonly #recipes: Recipe[];
  readonly #counts = new Map<MonsterName, number>();

  constructor(depth: number, random: Random) {
    this.#random = random;
    this.#danger = DANGER_BY_DEPTH[depth - 1];
    const { least, greatest, dangerEach } = GROUP_SIZE;
    this.#size = { least, greatest: Math.max(greatest, Math.ceil(this.#danger / dangerEach)) };
    this.#natives = livingAt(depth).filter((name) => !isGuardianName(name));
    this.#recipes = random
      .shuffled(Object.values(RECIPES))
      .filter(({ cast }) => cast.every(([, ...kinds]) => this.#living(kinds).length > 0));
  }

  /** By the next recipe that the ground suits. A carrier, if there is one, comes last. */
  fight(hasPost: (post: Post) => boolean): { members: Member[]; scenery: readonly Scenery[] } {
    const suited = this.#recipes.findIndex(({ cast: [[post]] }) => hasPost(post));
    const [recipe] = this.#recipes.splice(Math.max(0, suited), 1);
    this.#recipes.push(recipe);
    const cast = recipe.cast.map(([post, ...kinds]) => this.#member(this.#living(kinds), post));
    const carriers = this.#random.chance(CARRIERS.chance) ? [this.#carrier()] : [];
    const size = { ...this.#size, greatest: this.#size.greatest - carriers.length };
    const group = [...cast, ...this.#makeUp(cast, this.#natives, size, recipe.rest)];
    return {
      members: [...(recipe.isUnwatched ? group : withLookout(group)), ...carriers],
      scenery: recipe.scenery,
    };
  }

  /** The keeper first. A guardian is not counted in the danger. */
  lair(guardian: GuardianName | undefined): Member[] {
    const canKeep = (name: MonsterName): boolean => MONSTERS[name].health >= KEEPER_HEALTH && isWalker(name);
    const isGuarded = guardian !== undefined;
    const keeper = this.#member(isGuarded ? [guardian] : this.#natives.filter(canKeep), 'open');
    const company = MONSTERS[keeper.kind].company?.filter(isMonsterName) ?? this.#natives;
    const escort = isGuarded
      ? this.#makeUp([], this.#living(company), {
          least: this.#size.least - 1,
          greatest: this.#size.greatest - 1,
        })
      : this.#makeUp([keeper], this.#living(company), this.#size);
    return isGuarded ? [keeper, ...withLookout(escort)] : [{ ...keeper, state: 'patrol' }, ...escort];
  }

  ambush(): Member[] {
    return this.#makeUp([], this.#natives.filter(isWalker), AMBUSH_SIZE, 'brink').map((member) => ({
      ...member,
      state: 'ambush',
    }));
  }

  /** One that a fall of so many levels kills. */
  sleeper(levels: number): Member {
    return this.#member(
      this.#natives.filter((name) => MONSTERS[name].health <= levels),
      'brink',
    );
  }

  #carrier(): Member {
    const { least, greatest } = CARRIERS.shards;
    return {
      ...this.#member(this.#living(CARRIERS.kinds), 'open'),
      shards: this.#random.between(least, greatest),
    };
  }

  /** Those who bring a group up to its size and its danger. */
  #makeUp(
    cast: readonly Member[],
    kinds: readonly MonsterName[],
    size: { least: number; greatest: number },
    post?: Post,
  ): Member[] {
    const added: Member[] = [];
    const cheapest = Math.min(...kinds.map((name) => MONSTERS[name].danger));
    let left = cast.reduce((danger, { kind }) => danger - MONSTERS[kind].danger, this.#danger);
    for (let count = cast.length; count < size.greatest; count++) {
      if (count >= size.least && left < Math.max(cheapest, LEAST_WORTH_SPENDING)) break;
      const spare = Math.max(cheapest, left - cheapest * Math.max(0, size.least - count - 1));
      const affordable = kinds.filter((name) => MONSTERS[name].danger <= spare);
      // With few places left and much danger, the weak would leave some of it unspent.
      const strong = affordable.filter(
        (name) => MONSTERS[name].danger >= Math.floor(left / (size.greatest - count)),
      );
      const member = this.#member(strong.length >= LEAST_CHOICE ? strong : affordable, post);
      added.push(member);
      left -= MONSTERS[member.kind].danger;
    }
    return added;
  }

  /** Of three draws, the kind that the floor has fewest of, so that no few kinds fill a run. */
  #member(kinds: readonly MonsterName[], post?: Post): Member {
    const countOf = (name: MonsterName): number => this.#counts.get(name) ?? 0;
    const draws = Array.from({ length: 3 }, () => this.#random.pick(kinds));
    const kind = draws.reduce((rarest, name) => (countOf(name) < countOf(rarest) ? name : rarest));
    this.#counts.set(kind, countOf(kind) + 1);
    return { kind, post: post ?? POST_OF_TACTIC[MONSTERS[kind].tactic], state: 'asleep' };
  }

  #living(kinds: readonly MonsterName[]): MonsterName[] {
    return kinds.filter((name) => this.#natives.includes(name));
  }
}

/** One of the guardians that can keep this depth, if there are any. */
export function chooseGuardian(depth: number, random: Random): GuardianName | undefined {
  const guardians = livingAt(depth).filter(isGuardianName);
  return guardians.length > 0 ? random.pick(guardians) : undefined;
}

function livingAt(depth: number): MonsterName[] {
  return MONSTER_NAMES.filter(
    (name) => MONSTERS[name].depths[0] <= depth && depth <= MONSTERS[name].depths[1],
  );
}

function isWalker(name: MonsterName): boolean {
  return MONSTERS[name].speed > 0;
}

/**
 * Wakes one of a group, so that the fight starts as the hero comes in. A kind that sleeps by habit keeps its
 * post when awake, and any other walks a beat, so the first sort is preferred.
 */
function withLookout(group: readonly Member[]): Member[] {
  const lookout = group.findLast(({ kind }) => MONSTERS[kind].starts === 'asleep') ?? group.at(-1);
  return group.map((member) => (member === lookout ? { ...member, state: 'patrol' } : member));
}
