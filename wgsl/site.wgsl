// Applies the templates of src/render/terrain to the cells of one chunk.

// A template's vertex, set on the three cells that meet at its corner.
struct Site {
  place: vec3f,
  material: u32,
  cell: vec2i,
  first: vec2i,
  second: vec2i,
  words: vec3u,
  terrains: vec3u,
  // How far each of the three stands above the vertex.
  above: vec3f,
  // Their shares of its colour, and of what blends smoothly: light and fog.
  blend: vec3f,
  nearness: vec3f,
  // The light of flames, lava and magic.
  lamps: vec3f,
  // What the fog of each is fading from, in the fog's own bits of a word.
  formerWords: vec3u,
}

fn neighbour(cell: vec2i, direction: u32) -> vec2i {
  let down = i32((direction >> 1) == 1) - i32(direction == 0 || direction == 5);
  let east = i32(direction < 3);
  return cell + vec2i(select(east - 1 + (cell.y & 1), 2 * east - 1, down == 0), down);
}

// A cell's centre, in half columns and in rows.
fn centreOf(cell: vec2i) -> vec2i {
  return vec2i(2 * cell.x + (cell.y & 1), cell.y);
}

// Toward a neighbour, as a unit step on the plan.
fn stepBetween(cell: vec2i, other: vec2i) -> vec2f {
  return vec2f(centreOf(other) - centreOf(cell)) * vec2f(0.5, sqrt(0.75));
}

fn wordAt(cell: vec2i) -> u32 {
  return select(0u, textureLoad(cellWords, cell, 0).r, isOnMap(cell));
}

fn heightTexelAt(cell: vec2i) -> vec4f {
  return select(vec4f(0.0), vec4f(textureLoad(cellHeights, cell, 0)), isOnMap(cell));
}

fn withOwn(shares: vec2f) -> vec3f {
  return vec3f(1.0 - shares.x - shares.y, shares);
}

// Unpacks what chunk-mesh.ts and template-table.ts have packed.
fn siteOf(vertex: u32, chunk: u32) -> Site {
  let inChunk = vertex >> TEMPLATE_BITS;
  let origin = vec2u(chunk % (1 << CHUNK_ROW_SHIFT), chunk >> CHUNK_ROW_SHIFT) * CHUNK_SIDE;
  let packed = textureLoad(templates, vec2u(vertex, vertex / TABLE_SIDE) % TABLE_SIDE, 0);

  var site: Site;
  site.cell = vec2i(origin + vec2u(inChunk % CHUNK_SIDE, inChunk / CHUNK_SIDE));
  site.material = (packed.y >> 16) & 255;
  let corner = packed.y >> 24;
  site.blend = withOwn(unpack4x8unorm(packed.z).zw);
  site.nearness = withOwn(unpack4x8unorm(packed.w).xy);
  site.first = neighbour(site.cell, corner);
  site.second = neighbour(site.cell, select(corner + 1, 0, corner == 5));
  site.words = vec3u(wordAt(site.cell), wordAt(site.first), wordAt(site.second));
  site.terrains = vec3u(terrainOf(site.words.x), terrainOf(site.words.y), terrainOf(site.words.z));
  let texels = mat3x4f(heightTexelAt(site.cell), heightTexelAt(site.first), heightTexelAt(site.second));
  site.lamps = (texels * site.nearness).yzw / 255.0;
  site.formerWords = vec3u(vec3f(texels[0].w, texels[1].w, texels[2].w)) << vec3u(LAYER_FOG.x);

  // Integers until the last step, so that cells that share a vertex compute the same bits and leave no crack.
  let centre = centreOf(site.cell) * vec2i(LATTICE_STEPS, LATTICE_STEPS * 3 / 2);
  let lattice = centre + vec2i(i32(packed.x << 16) >> 16, i32(packed.x) >> 16);
  let plan = vec2f(lattice) * (vec2f(INNER_RADIUS, OUTER_RADIUS) / LATTICE_STEPS);
  let halfUnits = vec3f(texels[0].x, texels[1].x, texels[2].x);
  let weights = vec2f(vec2u(packed.z, packed.z >> 8) & vec2u(255));
  let ground = dot(halfUnits, vec3f(255.0 - weights.x - weights.y, weights)) / 510.0;
  let lift = f32(i32(packed.y << 16) >> 16) / LIFT_STEPS;
  site.above = halfUnits / 2.0 - ground - lift;
  site.place = vec3f(plan.x, DEEPEST + ground + lift, plan.y) - frame.focus;
  return site;
}
