import { applyChanges } from '../../src/shared/cells';
import { writeMap } from '../../workers/formats/map-writer';
import { Workshop } from '../../workers/workshop/workshop';

/** A workshop with a level open, and a copy that, like the page's, hears only of patches. */
export async function openedOn(level) {
  const workshop = new Workshop();
  const { cells, units } = (await workshop.open(new File([writeMap(level)], 'test.json'))).value;
  const copy = { cells, units: new Map(units.map((unit) => [unit.id, unit])) };
  return {
    workshop,
    cells,
    copied: () => ({ cells, units: [...copy.units.values()].sort((a, b) => a.id - b.id) }),
    saved: async () => JSON.parse(await workshop.asFile().text()),
    edit(edit) {
      const result = workshop.edit(edit);
      if (!result.ok) return result;
      applyChanges(cells, result.value.cells);
      for (const id of result.value.removedUnits) copy.units.delete(id);
      for (const unit of result.value.units) copy.units.set(unit.id, unit);
      return result.value;
    },
  };
}
