import fc from 'fast-check';
import { REGION_NAMES } from '../../src/shared/content/regions';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { anyLevel } from '../fixtures/random-map';

export const paint = (layer, value, from, to = from, size = 1) => ({
  type: 'paint',
  brush: { layer, value, size },
  from,
  to,
});

function anyEdit(count) {
  const [cell, id, size] = [fc.nat(count - 1), fc.nat(8), fc.integer({ min: 1, max: 3 })];
  const brushes = [
    [fc.constant('terrain'), fc.constantFrom(...Object.values(Terrain))],
    [
      fc.constantFrom('elevation', 'colour', 'clutter'),
      fc.oneof(fc.nat(9), fc.constantFrom('raise', 'lower')),
    ],
    [fc.constantFrom('walled', 'roads'), fc.nat(1)],
  ];
  return fc.oneof(
    ...brushes.map((brush) => fc.tuple(...brush, cell, cell, size).map((parts) => paint(...parts))),
    fc.record({ type: fc.constantFrom('endStroke', 'undo', 'redo') }),
    fc.record({ type: fc.constant('place'), cell, kind: fc.constantFrom(undefined, 'guard') }),
    fc.record({
      type: fc.constantFrom('remove', 'change', 'change', 'send'),
      id,
      to: cell,
      method: fc.constant({}),
      changes: fc.oneof(fc.record({ cell }), fc.record({ facing: fc.nat(5) })),
    }),
  );
}

const anySettings = fc.record(
  {
    region: fc.constantFrom(...REGION_NAMES),
    places: fc.constant([{ cell: 0, radius: 2, name: 'the corner' }]),
    hero: fc.constantFrom(
      { kind: 'corsair', health: 5, relics: ['domino'], items: ['smoke'] },
      { health: 1 },
    ),
  },
  { requiredKeys: [], noNullPrototype: true },
);

/** Every other monster is a carrier that starts wounded and hunting. */
function withSettings([{ cells, units }, settings]) {
  const varied = units.map((unit, index) =>
    unit.kind && index % 2 ? { ...unit, state: 'hunt', health: 1, shards: 4 } : unit,
  );
  return { ...settings, cells, units: varied };
}

/** A map, which has no wall round its edge, and edits to make to it. */
export const anySession = fc
  .tuple(anyLevel(), anySettings)
  .map(withSettings)
  .chain((level) =>
    fc.tuple(
      fc.constant(level),
      fc.array(anyEdit(level.cells.words.length), { minLength: 5, maxLength: 25 }),
    ),
  );
