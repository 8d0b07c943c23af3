import { hasTrait, isHero, rowOfMonster, type Unit } from './unit';

/** "you" or "the Guard". */
export function the(unit: Unit): string {
  return isHero(unit) ? 'you' : `the ${rowOfMonster(unit).title}`;
}

/** "a Guard" or "an Archer", but "the Barrow King". */
export function a(monster: Unit): string {
  if (hasTrait(monster, 'guardian')) return the(monster);
  const { title } = rowOfMonster(monster);
  return `${'AEIOU'.includes(title[0]) ? 'an' : 'a'} ${title}`;
}

export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** "You take" or "The Guard takes". */
export function does(unit: Unit, verb: string): string {
  return `${capitalised(the(unit))} ${verb}${isHero(unit) ? '' : 's'}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
