import { isGuardian } from '../../../../src/shared/content/monsters';
import { rowOfMonster, type Unit } from '../../state/unit';

/** "the Guard". */
export function the(monster: Unit): string {
  return `the ${rowOfMonster(monster).title}`;
}

/** "a Guard" or "an Archer", but "the Barrow King". */
export function a(monster: Unit): string {
  if (isGuardian(monster)) return the(monster);
  const { title } = rowOfMonster(monster);
  return `${'AEIOU'.includes(title[0]) ? 'an' : 'a'} ${title}`;
}

export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** A sentence without its capital and its full stop. */
export function asClause(sentence: string): string {
  return sentence[0].toLowerCase() + sentence.slice(1, -1);
}
