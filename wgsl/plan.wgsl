// The whole map as one flat quad: square grids, and any map from far away.

struct Plan {
  @builtin(position) clip: vec4f,
  @location(0) place: vec2f,
}

// Squares are only open or blocked.
const OPEN_SQUARE = vec3f(0.86, 0.87, 0.89);
const BLOCKED_SQUARE = vec3f(0.17, 0.19, 0.25);

@vertex
fn planVertex(@builtin(vertex_index) index: u32) -> Plan {
  let corner = quadCorner(index);
  let spacing = vec2f(COLUMN_SPACING, frame.rowSpacing);
  let place = (corner * (frame.mapSize.xy + 1.0) - 0.75) * spacing;
  return Plan(toClip(vec3f(place.x, 0.0, place.y) - frame.focus), place);
}

@fragment
fn planFragment(plan: Plan) -> @location(0) vec4f {
  // At this size hexes cannot be told from staggered rectangles, which are cheaper.
  let place = inCells(plan.place);
  let cell = vec2i(round(place));
  let word = textureLoad(cellWords, cell, 0).r;
  let terrain = terrainOf(word);

  let fromCentre = abs(place - round(place));
  let cellPixel = frame.pixel / COLUMN_SPACING;
  let grout = coverage(max(fromCentre.x, fromCentre.y) - 0.475, cellPixel) * saturate(1.0 - 5.0 * cellPixel);
  let state = searchStateAt(cell);
  let dimmed = select(1.0, 0.75, layerOf(word, LAYER_FOG) == FOG_DIM);
  let textbook = select(BLOCKED_SQUARE, OPEN_SQUARE, layerOf(terrain, TERRAIN_WALKABLE) == 1);
  let ground = select(cellColour(word, terrain), textbook, isSquareGrid()) * dimmed;
  let washed = mix(ground, WASH_CLOSED.rgb, CLOSED_WASH_STRENGTH * f32(state == SEARCH_CLOSED));
  let colour = select(washed, WASH_FRONTIER.rgb, state == SEARCH_FRONTIER) * (1.0 - 0.35 * grout);
  let isDrawn = isOnMap(cell) && layerOf(terrain, TERRAIN_BLANK) == 0;
  return vec4f(select(paint(MATERIAL_BACKDROP), colour, isDrawn), 1.0);
}
