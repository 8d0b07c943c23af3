// The picture test's questions: what the reader is asked, the answers by the rules, and how the two are compared.
import { elevationAt } from '../../src/shared/grid/cells';
import { edgeAt } from '../../src/shared/grid/edges';
import { DIRECTIONS, neighbour } from '../../src/shared/grid/hex';
import { lossOf } from '../../src/shared/protocol/view';

/** In the order of the six directions, as the first viewpoint shows them. */
const SIDES = ['upperRight', 'right', 'lowerRight', 'lowerLeft', 'left', 'upperLeft'];
const EDGES = { rise: 'cliff up', drop: 'cliff down', pit: 'pit', barrier: 'blocked' };

export const QUESTIONS = `# Questions

Each picture is one turn of a game on a hex map. The player is aiming an action, and has not yet taken it.
Use only the pictures and \`legend.png\`, which is the game's own legend. Judge each picture by itself.

Name a figure by where it is in the picture: \`[x, y]\` of the middle of its body, in pixels from the top left corner.
\`laptop-*.png\` are 1280 by 720 pixels, and \`phone-*.png\` are 585 by 1266. Name it where it stands now, not where it would end up.

| Field | Question |
| --- | --- |
| \`damage\` | How much damage would land on the hero, in all, if the turn ended now, without the aimed action? 0 if none. |
| \`attackers\` | Which figures on the board have marked that cell? |
| \`edges\` | What lies across each of the six edges of that cell? \`flat\`: the same height. \`slope\`: one level up or down. \`cliff up\` or \`cliff down\`: two levels or more. \`pit\`: a chasm, deep water or lava. \`blocked\`: a wall, a pillar, a parapet or another solid thing. A figure does not block an edge. |
| \`deaths\` | Which figures would die if the aimed action were taken? |

Answer with one JSON object that has an entry for each picture that you were given. If you cannot tell, guess.

\`\`\`json
{
  "laptop-01": {
    "damage": 3,
    "attackers": [[700, 340], [512, 280]],
    "edges": { "upperRight": "flat", "right": "slope", "lowerRight": "pit", "lowerLeft": "cliff down", "left": "blocked", "upperLeft": "cliff up" },
    "deaths": []
  }
}
\`\`\`
`;

export function edgesRound(cells, cell) {
  const kindOf = (way) =>
    EDGES[edgeAt(cells, cell, way)] ??
    (elevationAt(cells, neighbour(cells, cell, way)) === elevationAt(cells, cell) ? 'flat' : 'slope');
  return Object.fromEntries(DIRECTIONS.map((way) => [SIDES[way], kindOf(way)]));
}

export function marksOnHero({ marks, hero }) {
  return marks.filter(({ cells }) => cells.includes(hero.cell));
}

/** Figures go by id. `places` says where each is in the picture. */
export function answersByRules(view, preview, places) {
  const marks = marksOnHero(view);
  return {
    damage: lossOf(view.hero, view) ?? 0,
    attackers: marks.flatMap(({ maker }) => maker ?? []),
    edges: edgesRound(view.cells, view.hero.cell),
    deaths: preview.effects.filter(({ killed }) => killed).map(({ id }) => id),
    places,
  };
}

/** A point names the figure that is nearest to it. */
function namesJust(points, ids, places) {
  const nearest = ([x, y]) =>
    places.toSorted(
      (one, other) => Math.hypot(one.x - x, one.y - y) - Math.hypot(other.x - x, other.y - y),
    )[0];
  if (!Array.isArray(points) || !points.every(Array.isArray)) return false;
  return `${points.map((point) => nearest(point).id).sort()}` === `${ids.toSorted()}`;
}

/** By question, a list of right and wrong: one for the picture, or one for each edge. */
export function markAnswer(answer, key) {
  const edges = SIDES.map((side) => answer.edges?.[side] === key.edges[side]);
  return {
    damage: [answer.damage === key.damage],
    attackers: [namesJust(answer.attackers, key.attackers, key.places)],
    edges,
    'all six edges': [edges.every(Boolean)],
    deaths: [namesJust(answer.deaths, key.deaths, key.places)],
  };
}
