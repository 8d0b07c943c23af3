import { CAVE_MONSTERS } from './monsters/caves';
import { CRYPT_MONSTERS } from './monsters/crypt';
import { FOUNDRY_MONSTERS } from './monsters/foundry';
import { GUARDIANS } from './monsters/guardians';
import type { MonsterKind } from './monsters/kind';
import { SHAPERS } from './monsters/shapers';

const TABLE = { ...CRYPT_MONSTERS, ...CAVE_MONSTERS, ...FOUNDRY_MONSTERS, ...SHAPERS, ...GUARDIANS };

export type MonsterName = keyof typeof TABLE;
export const MONSTERS: Readonly<Record<MonsterName, MonsterKind>> = TABLE;
export const MONSTER_NAMES = Object.keys(TABLE) as MonsterName[];

export function isMonsterName(name: string): name is MonsterName {
  return Object.hasOwn(TABLE, name);
}

export type GuardianName = keyof typeof GUARDIANS;
export const GUARDIAN_NAMES = Object.keys(GUARDIANS) as GuardianName[];

export function isGuardian({ kind }: { readonly kind: string }): boolean {
  return Object.hasOwn(GUARDIANS, kind);
}

export function livesAt(name: MonsterName, depth: number): boolean {
  const [first, last] = MONSTERS[name].depths;
  return first <= depth && depth <= last;
}
