// Colours and lights the terrain. As much as possible is done at the vertices, for the sake of slow adapters.

struct Surface {
  @builtin(position) clip: vec4f,
  @location(0) place: vec3f,
  // The colours of level and of steep faces.
  @location(1) top: vec3f,
  @location(2) side: vec3f,
  @location(3) glow: vec3f,
  @location(4) sunlight: vec3f,
  // Each is 0 where it has faded into the backdrop: at the edge of the known ground, and far down.
  @location(5) presence: vec2f,
  // How near it is to the foot of a rise.
  @location(6) crease: f32,
  // Where it shows in the picture, before the division by the third number.
  @location(7) point: vec3f,
  // Water and lava, each dimmer in a room that is waiting.
  @location(8) liquid: vec2f,
  // A flat value must be the same at all three vertices, since Vulkan takes the first's and OpenGL ES the last's.
  // How strongly flagstones show, and courses; then blocks to a unit along a course, and pixels to a unit.
  @location(9) @interpolate(flat, either) stone: vec4f,
  // Copies from `frame`. Read there for each fragment, they took a software adapter a ninth of the frame.
  @location(10) @interpolate(flat, either) focus: vec3f,
  @location(11) @interpolate(flat, either) sun: vec3f,
  @location(12) @interpolate(flat, either) backdrop: vec3f,
  @location(13) @interpolate(flat, either) haze: vec3f,
}

// The ground fades into the backdrop over this height, above its deepest.
const FADING_DEPTH = 26.0;

// 1 for each of the three cells that has this value in a layer.
fn having(words: vec3u, layer: vec2u, value: u32) -> vec3f {
  return vec3f(((words >> vec3u(layer.x)) & vec3u(layer.y)) == vec3u(value));
}

fn fogged(site: Site, fog: u32) -> vec3f {
  return mix(having(site.formerWords, LAYER_FOG, fog), having(site.words, LAYER_FOG, fog), frame.fogFade);
}

fn shareOf(site: Site, material: u32) -> f32 {
  return dot(site.blend, having(site.terrains, TERRAIN_MATERIAL, material));
}

// A room that is waiting loses its warmth and some of its colour, but stays light enough to plan in.
fn dimmed(colour: vec3f, clarity: f32) -> vec3f {
  let grey = dot(colour, vec3f(0.3, 0.55, 0.15));
  return mix(mix(grey * paint(MATERIAL_SKY), colour, 0.55) * 0.84, colour, clarity);
}

// Soft shade from whichever neighbour is higher and toward the sun, where there is no shadow map.
fn shadeFromNeighbours(site: Site, rises: vec3f) -> f32 {
  if SHADOWS {
    return 0.0;
  }
  let steps = mat2x2f(stepBetween(site.cell, site.first), stepBetween(site.cell, site.second));
  let sunward = saturate(frame.sun.xz * steps * 1.5 + 0.25);
  return max(rises.y * sunward.x, rises.z * sunward.y);
}

// Closed cells are darkened with no seams between them, so that the frontier and the path stand out.
fn searchWash(site: Site) -> vec4f {
  if !SEARCHING {
    return vec4f(0.0);
  }
  let states = vec3u(searchStateAt(site.cell), searchStateAt(site.first), searchStateAt(site.second));
  let isCap = site.material == MATERIAL_CAP;
  let closed = dot(site.blend, vec3f(states == vec3u(SEARCH_CLOSED))) * f32(site.material < MATERIAL_WALL);
  let closedWash = vec4f(WASH_CLOSED.rgb * select(0.8, 1.0, isCap), CLOSED_WASH_STRENGTH * closed);
  return select(closedWash, WASH_FRONTIER, isCap && states.x == SEARCH_FRONTIER);
}

@vertex
fn terrainVertex(@location(0) vertex: u32, @builtin(instance_index) chunk: u32) -> Surface {
  let site = siteOf(vertex, chunk);
  let isGround = site.material < MATERIAL_WALL;
  let isWall = site.material == MATERIAL_WALL;
  let isAlight = site.material >= MATERIAL_FLAME;
  let liquid = vec2f(shareOf(site, MATERIAL_WATER), shareOf(site, MATERIAL_LAVA)) * f32(isGround);
  // A chasm's sides and walls go down into black, so that it is never taken for the haze.
  let chasm = shareOf(site, MATERIAL_CHASM) * select(0.5 * f32(abs(site.above.x) < 1.0), 1.0, isGround);
  let dry = f32(isGround) - liquid.x - liquid.y;
  let dryCap = dry * f32(site.material == MATERIAL_CAP);

  let known = 1.0 - fogged(site, FOG_UNKNOWN);
  let solid = having(site.terrains, TERRAIN_BLANK, 0);
  let clarity = saturate(dot(site.nearness, fogged(site, FOG_CLEAR) * solid) / max(dot(site.nearness, solid), 0.01));
  // Only a vertex near the cell's rim is near its neighbours.
  let beside = saturate(site.nearness * 4.0) * known;
  let rises = saturate(site.above / (1.6 * LEVEL)) * beside;

  // What is not drawn lends no colour to the edge of what is.
  let shares = site.blend * solid + vec3f(0.001, 0.0, 0.0);
  let ground = mat3x3f(cellColour(site.words.x, site.terrains.x), cellColour(site.words.y, site.terrains.y), cellColour(site.words.z, site.terrains.z)) * (shares / dot(shares, vec3f(1.0)));
  let own = paint(site.material);
  let tone = 1.0 + (0.05 * scatter(site.cell) + 0.05 * scatter(site.first + site.second * 7)) * dryCap * frame.fineness;
  // A block of wall has a dark top, so that it is never taken for floor. A thin wall has a light one.
  let coping = mix(own * 1.22, paint(MATERIAL_WALL_TOP), shareOf(site, MATERIAL_WALL_TOP));
  let top = select(select(own, coping, isWall), ground * tone, isGround);
  let side = select(own, mix(paint(MATERIAL_CLIFF), ground, 0.3 * dry), isGround);
  let vivid = max(clarity, f32(isAlight));
  let wash = searchWash(site);
  // Flames and the search's wash show as they are, whatever the light.
  let shine = max(wash.a * wash.a, f32(isAlight));

  var out: Surface;
  out.clip = toClip(site.place);
  out.place = site.place;
  out.top = linear(mix(dimmed(top, vivid), wash.rgb, wash.a));
  out.side = linear(dimmed(side, vivid)) * (1.0 - select(2.4, 1.5, isGround) * chasm);
  let depth = (site.place.y + frame.focus.y - DEEPEST) / FADING_DEPTH;
  out.presence = vec2f(mix(dot(site.nearness, known), 1.0, select(0.2, 0.85, isWall)), depth + 2.0 * chasm);
  out.point = out.clip.xyw;
  let overhung = dot(site.nearness * site.nearness, having(site.terrains, TERRAIN_OVERHANGS, 1));
  out.crease = saturate(0.72 * greatest(rises) + 0.2 * dot(rises, vec3f(1.0)) + 2.4 * overhung * dry);
  let glow = (skyLight() + lightOfLamps(site.lamps, site.cell) * clarity * select(3.0, 0.55, isGround)) * (1.0 - 0.55 * out.crease);
  out.glow = mix(glow, vec3f(select(0.9, 0.5 + 2.8 * clarity, isAlight)), shine);
  out.sunlight = sunLight() * (1.0 - 0.8 * shadeFromNeighbours(site, rises)) * (1.0 - 0.3 * out.crease) * (1.0 - shine);
  out.liquid = step(vec2f(0.99), liquid) * mix(0.6, 1.0, clarity);
  let patterned = vec2(isGround, isGround || isWall);
  out.stone = vec4f(vec2f(patterned) * frame.fineness, select(0.01, 0.21, isWall), frame.perUnit);
  out.focus = frame.focus;
  out.sun = frame.sun;
  out.backdrop = paint(MATERIAL_BACKDROP);
  out.haze = paint(MATERIAL_HAZE);
  return out;
}

@vertex
fn terrainShadowVertex(@location(0) vertex: u32, @builtin(instance_index) chunk: u32) -> @builtin(position) vec4f {
  return toSunClip(siteOf(vertex, chunk).place);
}

@fragment
fn terrainFragment(surface: Surface) -> @location(0) vec4f {
  let facing = cross(dpdy(surface.place), dpdx(surface.place));
  let normal = facing * inverseSqrt(dot(facing, facing) + 1e-12);
  let world = surface.place + surface.focus;
  let isTop = normal.y > 0.97;
  let liquid = surface.liquid * f32(isTop);
  let shore = surface.crease;

  let stone = surface.stone;
  let paving = stone.x * saturate(1.0 - 4.0 * (liquid.x + liquid.y));
  let pattern = select(stone.y * courses(world, normal, stone.z, stone.w), paving * flagstones(world.xz, stone.w), isTop);
  let colour = select(surface.side, surface.top, isTop) * ((1.0 + pattern) * grain(world));
  var light = colour * lightOn(surface.place, normal, surface.glow, surface.sunlight * saturate(dot(normal, surface.sun)));

  // Both liquids are drawn from one net of drifting veins: thin and pale on water, and glowing through lava's crust.
  let vein = veins(world.xz);
  let foam = saturate((shore - 0.72 - 0.12 * vein) * 12.0) + 0.3 * saturate((0.1 - vein) * 16.0);
  let water = surface.top * 0.35 + foam * vec3f(0.26, 0.38, 0.4);
  let heat = saturate(1.1 - 2.0 * vein);
  let lava = vec3f(0.3, 0.04, 0.01) * (1.3 - vein) + vec3f(1.9, 0.62, 0.03) * (heat * heat);
  light = light * (1.0 - liquid.y) + lava * liquid.y + water * liquid.x;
  if GLOWING {
    // Only lava blooms, and what shines by its own light and so takes no sun.
    light *= max(liquid.y, f32(surface.sunlight.r < 0.005));
  }

  let presence = saturate(surface.presence.x) * saturate(surface.presence.y);
  let cover = 1.0 - presence * presence;
  return displayColour(light, vec4f(backdropAt(surface.point.xy / surface.point.z, surface.backdrop, surface.haze) * cover, cover));
}
