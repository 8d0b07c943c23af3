// Applies the templates of src/render/terrain to the cells of one chunk.

// A template's vertex, set on the three cells that meet at its corner.
struct Site {
  place: vec3f,
  material: u32,
  // Toward the other two, as unit steps on the plan.
  toFirst: vec2f,
  toSecond: vec2f,
  cell: vec2i,
  words: vec3u,
  // How far each of the three stands above the vertex.
  above: vec3f,
  // Their shares of its colour, and of what blends smoothly: light and fog.
  blend: vec3f,
  nearness: vec3f,
  // The light of flames, lava and magic.
  lamps: vec3f,
}

struct Surface {
  @builtin(position) clip: vec4f,
  @location(0) place: vec3f,
  @location(1) top: vec3f,
  @location(2) side: vec3f,
  @location(3) glow: vec3f,
  // The share of sun, how far it shows against the backdrop, and its nearness to a drop and to a rise.
  @location(4) shares: vec4f,
  // 1 or 0 for water, lava, flagstones and masonry.
  @location(5) @interpolate(flat, either) kinds: vec4f,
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

fn stepBetween(cell: vec2i, other: vec2i) -> vec2f {
  return vec2f(centreOf(other) - centreOf(cell)) * vec2f(0.5, sqrt(0.75));
}

fn wordAt(cell: vec2i) -> u32 {
  return select(0u, textureLoad(cellWords, cell, 0).r, isOnMap(cell));
}

fn reliefAt(cell: vec2i) -> vec4f {
  return select(vec4f(0.0), vec4f(textureLoad(cellReliefs, cell, 0)), isOnMap(cell));
}

fn withOwn(shares: vec2f) -> vec3f {
  return vec3f(1.0 - shares.x - shares.y, shares);
}

// Unpacks what chunk-mesh.ts and template-table.ts have packed.
fn siteOf(index: u32, chunk: u32) -> Site {
  let inChunk = index >> TEMPLATE_BITS;
  let origin = vec2u(chunk % (1 << CHUNK_ROW_SHIFT), chunk >> CHUNK_ROW_SHIFT) * CHUNK_SIDE;
  let packed = textureLoad(templates, vec2u(index, index / TABLE_SIDE) % TABLE_SIDE, 0);

  var site: Site;
  site.cell = vec2i(origin + vec2u(inChunk % CHUNK_SIDE, inChunk / CHUNK_SIDE));
  site.material = (packed.y >> 16) & 255;
  let corner = packed.y >> 24;
  site.blend = withOwn(unpack4x8unorm(packed.z).zw);
  site.nearness = withOwn(unpack4x8unorm(packed.w).xy);
  let first = neighbour(site.cell, corner);
  let second = neighbour(site.cell, select(corner + 1, 0, corner == 5));
  site.toFirst = stepBetween(site.cell, first);
  site.toSecond = stepBetween(site.cell, second);
  site.words = vec3u(wordAt(site.cell), wordAt(first), wordAt(second));
  let reliefs = mat3x4f(reliefAt(site.cell), reliefAt(first), reliefAt(second));
  site.lamps = (reliefs * site.nearness).yzw / 255.0;

  // Whole numbers until the last step, so that all cells that share a vertex get the very same one.
  let centre = centreOf(site.cell) * vec2i(LATTICE_STEPS, LATTICE_STEPS * 3 / 2);
  let lattice = centre + vec2i(i32(packed.x << 16) >> 16, i32(packed.x) >> 16);
  let plan = vec2f(lattice) * (vec2f(INNER_RADIUS, OUTER_RADIUS) / LATTICE_STEPS);
  let halfUnits = vec3f(reliefs[0].x, reliefs[1].x, reliefs[2].x);
  let weights = vec2f(vec2u(packed.z, packed.z >> 8) & vec2u(255));
  let ground = dot(halfUnits, vec3f(255.0 - weights.x - weights.y, weights)) / 510.0;
  let lift = f32(i32(packed.y << 16) >> 16) / LIFT_STEPS;
  site.above = halfUnits / 2.0 - ground - lift;
  site.place = vec3f(plan.x, DEEPEST + ground + lift, plan.y) - frame.focus;
  return site;
}

fn layersOf(words: vec3u, layer: vec2u) -> vec3u {
  return (words >> vec3u(layer.x)) & vec3u(layer.y);
}

// What is only remembered loses its warmth and most of its colour.
fn recalled(colour: vec3f, sight: f32) -> vec3f {
  let grey = dot(colour, vec3f(0.3, 0.55, 0.15));
  return mix(mix(grey * paint(MATERIAL_SKY), colour, 0.25) * 0.92, colour, sight);
}

// Soft shade from whichever of the three cells is higher and toward the sun, where there is no shadow map.
fn shadeFromNeighbours(site: Site, rises: vec3f) -> f32 {
  if SHADOWS {
    return 0.0;
  }
  let sunward = saturate(vec2f(dot(site.toFirst, frame.sun.xz), dot(site.toSecond, frame.sun.xz)) * 1.5 + 0.25);
  return max(rises.y * sunward.x, rises.z * sunward.y);
}

@vertex
fn terrainVertex(@builtin(vertex_index) index: u32, @builtin(instance_index) chunk: u32) -> Surface {
  let site = siteOf(index, chunk);
  let terrains = layersOf(site.words, LAYER_TERRAIN);
  let fog = layersOf(site.words, LAYER_FOG);
  let isGround = site.material < MATERIAL_WALL;
  let isWall = site.material == MATERIAL_WALL;
  let isCap = site.material == MATERIAL_CAP;
  let water = dot(site.blend, vec3f(terrains == vec3u(TERRAIN_WATER))) * f32(isGround);
  let lava = dot(site.blend, vec3f(terrains == vec3u(TERRAIN_LAVA))) * f32(isGround);
  let dry = f32(isGround) - water - lava;

  let known = vec3f(fog != vec3u(FOG_UNKNOWN));
  let solid = vec3f(terrains != vec3u(TERRAIN_ROCK));
  let seen = vec3f(fog == vec3u(FOG_IN_SIGHT)) * solid;
  let sight = saturate(dot(site.nearness, seen) / max(dot(site.nearness, solid), 0.01));
  let bottomless = vec3f(terrains == vec3u(TERRAIN_CHASM));
  let presence = dot(site.blend, solid) * mix(dot(site.nearness, known), 1.0, select(0.4, 0.85, isWall));

  // Only a vertex near the cell's rim is near its neighbours.
  let beside = saturate(site.nearness * 4.0);
  let rises = saturate(site.above / (1.6 * LEVEL)) * beside * known;
  let crease = saturate(0.72 * greatest(rises) + 0.2 * dot(rises, vec3f(1.0)));
  let brink = greatest(saturate(-site.above / LEVEL) * beside * known);

  let tone = 1.0 + 0.07 * scatter(site.cell) * f32(isCap) * dry * frame.fineness;
  let ground = mat3x3f(cellColour(site.words.x), cellColour(site.words.y), cellColour(site.words.z)) * site.blend;
  let own = paint(site.material);
  let top = select(select(own, paint(MATERIAL_WALL_TOP), isWall), ground * tone, isGround);
  let side = select(own, mix(paint(MATERIAL_CLIFF), ground, 0.3 * dry), isGround) * (1.0 - dot(site.blend, bottomless));

  let flicker = select(1.0, 1.0 + 0.12 * sin(frame.time * 7.0 + f32(site.cell.x) * 0.1) * sin(frame.time * 3.1), DETAILED);
  let lampColours = mat3x3f(linear(paint(MATERIAL_LAMP)) * flicker, linear(paint(MATERIAL_LAVA)), linear(paint(MATERIAL_MAGIC)) * 0.5);
  let lamplight = lampColours * site.lamps * mix(0.6, 2.0, frame.darkness) * sight;
  // The tops of walls are above the lamps, and stay dark so that none is taken for a floor.
  let reached = 1.0 - 0.7 * dot(site.blend, vec3f(terrains == vec3u(TERRAIN_WALL)));
  let glow = (skyLight() + (lamplight + lanternLight(site.place) * mix(0.3, 1.0, sight)) * reached) * (1.0 - 0.55 * crease);
  let sunny = (1.0 - 0.8 * shadeFromNeighbours(site, rises)) * (1.0 - 0.3 * crease);

  // Flames and the search's wash show as they are, whatever the light.
  let wash = searchWash(site.cell) * f32(isCap);
  let isAlight = site.material >= MATERIAL_FLAME;
  let shine = max(wash.a, f32(isAlight));
  let vivid = max(sight, f32(isAlight));

  var out: Surface;
  out.clip = toClip(site.place);
  out.place = site.place;
  out.top = linear(mix(recalled(top, vivid), wash.rgb, wash.a));
  out.side = linear(recalled(side, vivid));
  out.glow = mix(glow, vec3f(select(0.5 + 2.8 * sight, 1.0, isCap)), shine);
  out.shares = vec4f(sunny * (1.0 - shine), presence, brink * dry * f32(isCap), crease);
  out.kinds = vec4f(step(vec2f(0.99), vec2f(water, lava)) * mix(0.25, 1.0, sight), f32(isGround), f32(isWall));
  return out;
}

@vertex
fn terrainShadowVertex(@builtin(vertex_index) index: u32, @builtin(instance_index) chunk: u32) -> @builtin(position) vec4f {
  return toSunClip(siteOf(index, chunk).place);
}

@fragment
fn terrainFragment(surface: Surface) -> @location(0) vec4f {
  let facing = cross(dpdy(surface.place), dpdx(surface.place));
  let normal = facing * inverseSqrt(dot(facing, facing) + 1e-12);
  let world = surface.place + frame.focus;
  let isTop = normal.y > 0.97;
  let liquid = surface.kinds.xy * f32(isTop);
  let shore = surface.shares.w;

  let jointed = surface.kinds.z * f32(liquid.x + liquid.y == 0.0);
  let top = surface.top * flagstones(hexReach(world.xz), surface.shares.z, jointed);
  let bedded = mix(1.0, courses(world, normal, 0.01 + 0.2 * surface.kinds.w), surface.kinds.z + surface.kinds.w);
  let colour = select(surface.side * bedded, top, isTop) * grain(world);
  var light = colour * lightOn(surface.place, normal, surface.glow, surface.shares.x);

  let wave = swell(world.xz);
  let foam = saturate((shore + 0.3 * wave - 0.92) * 9.0) + 0.25 * saturate(1.0 - abs(wave - 0.62) * 14.0);
  light += liquid.x * (surface.top * (0.1 + 0.22 * wave) + foam * 0.16);
  let heat = saturate(1.2 - abs(wave - 0.5) * 3.2 - 0.45 * shore);
  light = mix(light, mix(vec3f(0.3, 0.022, 0.008), vec3f(2.2, 0.46, 0.03), heat * heat), liquid.y);

  let presence = surface.shares.y;
  return vec4f(mix(paint(MATERIAL_BACKDROP), toneMapped(light), presence * presence), 1.0);
}
