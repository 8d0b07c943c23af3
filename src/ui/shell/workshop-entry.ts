import type { TabState } from '../page/address';
import type { MapSource } from '../page/destination';
import type { LinkParameters } from '../page/query';

/** The parameters with which the Workshop button opens the workshop, and the changes to what the tab remembers. */
export function workshopEntry(
  seed: string,
  { depth, run, map }: MapSource,
  { workshop, runDepth = 1 }: TabState,
): { parameters: LinkParameters; remembered: TabState } {
  // The last visit is forgotten, or the workshop would go back to the map that this tab had open then.
  if (map) return { parameters: { tab: 'solve', map }, remembered: { workshop: undefined } };
  // The workshop opens as it was left, unless play has since moved to another seed or floor.
  if (workshop?.seed === seed && (depth ?? runDepth) === runDepth)
    return { parameters: workshop.parameters, remembered: {} };
  return {
    parameters: run ? { run } : { depth: `${depth ?? 1}` },
    remembered: { workshop: undefined, runDepth: depth ?? runDepth },
  };
}
