import { applyChanges } from '../../src/shared/grid/cells';
import { writeMap } from '../../workers/formats/map-writer';
import { MapShelf } from '../../workers/storage/map-shelf';
import { Workshop } from '../../workers/workshop/workshop';
import { newProfile } from '../storage/browser-profile';

/** A workshop and its shelf, as a new tab has them. By default, the browser has stored nothing. */
export function newWorkshop(newTab = newProfile()) {
  const shelf = new MapShelf(newTab().database);
  return { shelf, workshop: new Workshop(shelf) };
}

/** A workshop with a level open, and a copy that, like the page's, hears only of patches. */
export async function openedOn(level, newTab) {
  const { workshop } = newWorkshop(newTab);
  const { cells, units } = (await workshop.open(new File([writeMap(level)], 'test.json'))).value;
  const copy = { cells, units };
  return {
    workshop,
    cells,
    copied: () => copy,
    saved: async () => JSON.parse(await workshop.asFile().text()),
    edit(edit) {
      const result = workshop.edit(edit);
      if (!result.ok) return result;
      applyChanges(cells, result.value.cells);
      copy.units = result.value.units ?? copy.units;
      return result.value;
    },
  };
}
