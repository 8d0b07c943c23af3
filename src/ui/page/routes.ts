import { HERO_NAMES } from '../../shared/content/heroes';
import { readKit } from '../../shared/content/kits';
import { MAX_DIFFICULTY } from '../../shared/content/modifiers';
import { readChoice, readInteger } from '../../shared/parse-input';
import { TOO_LARGE_FOR_LINK } from '../../shared/protocol/workshop';
import { accepted, attempt, type Result, refused } from '../../shared/refusal';
import { GENERATOR_VERSION, normaliseSeed } from '../../shared/seed';
import type { Destination } from './destination';
import { type LinkParameters, ofMode, parametersFrom } from './query';

// Pure functions between an address and a destination.

const LINKED_MODES = ['play', 'workshop', 'watch', 'puzzle'] as const;
const LAST_GENERATOR = 9999;

export const ON_WORKSHOP_MAP = refused('This run is on a workshop map. Copy the link to it in the workshop.');

/** Sentences for the player about what is wrong with a link, by the name of the parameter at fault. */
export type Warnings = Record<string, string>;

/** What an address names, with `anySeed` if it has no seed. A bad value is left out, with a warning. */
export function destinationOf(
  address: LinkParameters,
  anySeed: string,
): { destination: Destination; warnings: Warnings } {
  const warnings: Warnings = {};
  const read = <Value>(name: string, reader: (text: string) => Value): Value | undefined =>
    name in address ? leniently(name, () => reader(address[name]), warnings) : undefined;
  const found = (destination: Destination): ReturnType<typeof destinationOf> => ({ destination, warnings });

  const typed = 'seed' in address ? attempt(() => normaliseSeed(address.seed)) : null;
  if (typed?.ok === false) warnings.seed = typed.reason;
  const seed = typed?.ok ? typed.value : anySeed;
  const mode = read('mode', (text) => readChoice('mode', text, LINKED_MODES));
  const version = read('generator', (text) => readInteger('generator', text, 1, LAST_GENERATOR));
  // A link that holds its own map does not depend on the generator.
  if (version && version !== GENERATOR_VERSION && !address.map)
    warnings.generator = `The link was made with version ${version} of the generator. This is version ${GENERATOR_VERSION}, so its sender saw another floor.`;

  const parameters = ofMode(address);
  if (mode === 'workshop') return found({ mode, seed, parameters });
  if (mode === 'puzzle' && (typed?.ok || needsNoSeed(parameters))) return found({ mode, seed, parameters });
  if (!typed?.ok) return found({ mode: mode === 'puzzle' ? 'puzzles' : 'start', seed });
  const { run } = parameters;
  if (mode === 'watch' && run) return found({ mode, seed, run });
  const hero = read('hero', (text) => readChoice('hero', text, HERO_NAMES));
  const kit = read('kit', (text) => readKit('kit', text, { hero, seed }));
  const difficulty = read('difficulty', (text) => readInteger('difficulty', text, 0, MAX_DIFFICULTY));
  return found({ mode: 'play', seed, run, hero, kit, difficulty });
}

/** The address of a destination that is reached from the address `before`. */
export function addressOf(destination: Destination, before: LinkParameters): LinkParameters {
  const { seed, mode } = destination;
  switch (mode) {
    case 'start':
      return {};
    case 'puzzles':
      return { mode: 'puzzle' };
    case 'puzzle': {
      const { parameters = {} } = destination;
      return { ...((parameters.grade || !needsNoSeed(parameters)) && { seed }), mode, ...parameters };
    }
    case 'workshop':
      return { seed, mode, ...(destination.parameters ?? ofMode(before)) };
    case 'watch':
      return { seed, mode, run: destination.run };
    case 'play':
      // A hero or difficulty is written only where the link had one, so that a plain seed stays a plain address.
      return parametersFrom({
        seed,
        hero: before.hero && destination.hero,
        kit: destination.kit,
        difficulty: before.difficulty && destination.difficulty,
        run: destination.run,
      });
  }
}

/** A link to a destination, for someone else. It names no run, because a run is stored in this browser alone. */
export function linkTo(destination: Destination): Result<LinkParameters> {
  const { seed, mode } = destination;
  const generator = `${GENERATOR_VERSION}`;
  if (mode === 'start' || mode === 'watch') return accepted({ seed, generator });
  if (mode === 'play') {
    const { hero, kit, difficulty } = destination;
    return accepted(parametersFrom({ seed, hero, kit, difficulty, generator }));
  }
  const { run: _run, ...link } = addressOf(destination, {});
  if (link.map === TOO_LARGE_FOR_LINK)
    return refused('This map is too large for a link. Save it, and send the file.');
  return accepted(mode === 'workshop' ? { ...link, generator } : link);
}

/** Reads one part of a link. If that is refused, the result is undefined and the reason is added to `warnings`. */
export function leniently<Value>(name: string, read: () => Value, warnings: Warnings): Value | undefined {
  const result = attempt(read);
  if (result.ok) return result.value;
  warnings[name] = `In the link, ${result.reason}`;
  return undefined;
}

/** Whether the puzzle mode's parameters name something that needs no seed. */
function needsNoSeed({ lesson, map, fight }: LinkParameters): boolean {
  return Boolean(lesson || map || fight);
}
