import { Refusal } from './refusal';

/** Goes up with each release in which a seed's floor changes. */
export const GENERATOR_VERSION = 3;

const MAX_SEED_LENGTH = 200;
/** Before spaces are merged and accents are composed. */
const MAX_TYPED_LENGTH = 10_000;

/** The one spelling of a seed: letter case, spacing and Unicode form do not matter. */
export function normaliseSeed(text: string): string {
  // Normalising a long run of accents takes time that grows with its square.
  const spaced = text.length > MAX_TYPED_LENGTH ? text : text.normalize('NFC').trim().replace(/\s+/g, ' ');
  if (spaced === '') throw new Refusal('The seed is empty.');
  if (spaced.length > 2 * MAX_SEED_LENGTH || [...spaced].length > MAX_SEED_LENGTH) {
    throw new Refusal(`The seed is longer than the limit of ${MAX_SEED_LENGTH} characters.`);
  }
  // Through upper case and back, so that "ẞ", "ß" and "SS" meet.
  const folded = spaced.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
  // Folding can lengthen a seed, and the result must itself be one.
  return [...folded.trim().replace(/\s+/g, ' ')].slice(0, MAX_SEED_LENGTH).join('').trim();
}

const QUALITIES =
  'amber ashen bitter brave cold deep dusty gilded grim hollow iron lost mossy quiet salty sunken'.split(' ');
const THINGS =
  'anvil bell cairn crown ember fang gate helm lantern ledge moth raven spire torch vault well'.split(' ');

/** A seed that is short and easy to read out, such as "mossy cairn 42". */
export function inventSeed(): string {
  const [quality, thing, number] = crypto.getRandomValues(new Uint32Array(3));
  return `${QUALITIES[quality % QUALITIES.length]} ${THINGS[thing % THINGS.length]} ${100 + (number % 900)}`;
}

/** The same for everyone in the world, so it turns over at midnight UTC. */
export function dailySeed(now: Date): string {
  return `daily ${now.toISOString().slice(0, 10)}`;
}
