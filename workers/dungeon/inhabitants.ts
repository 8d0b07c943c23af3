import type { Scenery } from '../../src/shared/content/recipes';
import { directionToward, distance } from '../../src/shared/grid/hex';
import { CLIFF } from '../../src/shared/grid/steps';
import { Casting, type Member } from './casting';
import type { Draft, Room } from './draft';
import { addScenery } from './scenery';
import { Stage } from './stage';

const LAIR_SCENERY: readonly Scenery[] = ['boulder', 'keg', 'brittle'];

/** Places the keeper, who is always the first unit, with its escort; then the fights, and the vault's ambush. */
export function placeInhabitants(draft: Draft): void {
  const casting = new Casting(draft.depth, draft.random);
  const [keeper, ...escort] = casting.lair(draft.guardian);
  const lair = new Stage(draft, draft.lair);
  lair.place(keeper, ({ stairsGap }) => -stairsGap);
  lair.placeGroup(escort);
  if (!draft.guardian) addScenery(draft, lair, draft.random.pick(LAIR_SCENERY));

  for (const room of draft.roomsFor('fight')) {
    const stage = new Stage(draft, room);
    const { members, scenery } = casting.fight((post) => stage.hasPost(post));
    stage.placeGroup(members);
    const vault = room.doorways.find(({ beyond }) => beyond.purpose === 'vault')?.beyond;
    if (vault) layAmbush(draft, vault, stage, casting.ambush());
    for (const name of scenery) addScenery(draft, stage, name);
  }
  for (const { cells, shape } of draft.roomsFor('entrance')) {
    if (shape.bed === undefined) continue;
    const cell = cells[shape.bed];
    const { kind, state } = casting.sleeper(CLIFF);
    draft.units.push({ cell, facing: directionToward(draft.cells, draft.stairsUp, cell), kind, state });
  }
}

/** One cuts off the way out, and the rest appear inside. */
function layAmbush(draft: Draft, vault: Room, outside: Stage, [first, ...others]: readonly Member[]): void {
  const [{ mouth }] = vault.doorways;
  outside.place({ ...first, post: 'open' }, ({ cell }) => -distance(draft.cells, cell, mouth));
  const inside = new Stage(draft, vault);
  for (const member of others) inside.place(member, ({ elbowRoom }) => elbowRoom);
}
