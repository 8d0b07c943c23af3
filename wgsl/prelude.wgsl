// Shared by every shader. The constants in capitals, the bindings and `Frame` come from shader-header.ts, bindings.ts and
// frame-uniforms.ts in src/render/gpu.

fn layerOf(word: u32, layer: vec2u) -> u32 {
  return (word >> layer.x) & layer.y;
}

// The properties of a cell's terrain, which `layerOf` reads with the TERRAIN_ constants.
fn terrainOf(word: u32) -> u32 {
  return textureLoad(terrainTable, vec2u(layerOf(word, LAYER_TERRAIN), 0), 0).r;
}

fn isOnMap(cell: vec2i) -> bool {
  return all(vec2u(cell) < vec2u(frame.mapSize.xy));
}

fn isSquareGrid() -> bool {
  return frame.rowSpacing > HEX_ROW_SPACING;
}

// A point of the plan in columns and rows, with hexes taken as staggered rectangles.
fn inCells(plan: vec2f) -> vec2f {
  let stagger = select(fract(round(plan.y / frame.rowSpacing) / 2.0), 0.0, isSquareGrid());
  return vec2f(plan.x / COLUMN_SPACING - stagger, plan.y / frame.rowSpacing);
}

// One of the six corners of a square's two triangles.
fn quadCorner(index: u32) -> vec2f {
  return vec2f(f32(index & 1), f32(index >= 2 && index != 3));
}

// From -0.5 to 0.5.
fn scatter(at: vec2i) -> f32 {
  let mixed = (u32(at.x) * 0x9e3779b1u) ^ (u32(at.y) * 0x85ebca6bu);
  return f32(((mixed ^ (mixed >> 15)) * 0x2c1b3c6du) >> 16) / 65536.0 - 0.5;
}

fn paint(material: u32) -> vec3f {
  return unpack4x8unorm(frame.palette[material / 4][material % 4]).rgb;
}

fn toClip(place: vec3f) -> vec4f {
  return frame.viewProjection * vec4f(place, 1.0);
}

fn greatest(values: vec3f) -> f32 {
  return max(values.x, max(values.y, values.z));
}

// How far an offset from a cell's centre reaches toward its sides in directions 0, 1 and 2.
fn towardSides(offset: vec2f) -> vec3f {
  let slant = offset.y * sqrt(0.75);
  let hex = vec3f(offset.x * 0.5 - slant, offset.x, offset.x * 0.5 + slant);
  return select(hex, vec3f(-offset.y, offset.x, 0.0), isSquareGrid());
}

// 1 where `depth` is positive and 0 where it is negative, with an edge one pixel soft.
fn coverage(depth: f32, pixel: f32) -> f32 {
  return saturate(depth / pixel + 0.5);
}

// The colour of a cell's top: that of its level, tinted by its own colour. In play the tint is faint, so that it is never taken for height.
fn cellColour(word: u32, terrain: u32) -> vec3f {
  let tint = mix(paint(FIRST_FLOOR + layerOf(word, LAYER_COLOUR)), vec3f(1.0), 0.8 * frame.darkness);
  let material = layerOf(terrain, TERRAIN_MATERIAL);
  let isGround = material == MATERIAL_GROUND;
  return paint(select(material, FIRST_LEVEL + layerOf(word, LAYER_ELEVATION), isGround)) * select(vec3f(1.0), tint, isGround);
}

// What lies behind everything, at a point of the picture from -1 to 1 each way.
fn backdropAt(point: vec2f, edge: vec3f, middle: vec3f) -> vec3f {
  let away = point + vec2f(0.0, 0.25);
  let nearness = saturate(1.0 - 0.55 * dot(away, away));
  return mix(edge, middle, nearness * nearness);
}

const CLOSED_WASH_STRENGTH = 0.8;

fn searchStateAt(cell: vec2i) -> u32 {
  return textureLoad(searchStates, cell, 0).r * u32(frame.searching * f32(isOnMap(cell)));
}

// A vertex of src/render/overlay/quads.ts.
struct QuadVertex {
  @location(0) anchor: vec3f,
  @location(1) offset: vec2f,
  @location(2) onSheet: vec2f,
  @location(3) colour: vec4f,
  // Placing, pattern, whether it is a ring, and which sides are on a border.
  @location(4) style: vec4u,
}

fn quadGrowth(quad: QuadVertex) -> f32 {
  return select(1.0, frame.growth, (quad.style.x & PLACING_GROWS) != 0);
}

fn quadToClip(quad: QuadVertex) -> vec4f {
  let offset = quad.offset * quadGrowth(quad);
  let facing = frame.right * offset.x - frame.up * offset.y;
  let spread = select(vec3f(offset.x, 0.0, offset.y), facing, (quad.style.x & PLACING_FACES_CAMERA) != 0);
  return toClip(quad.anchor - frame.focus + spread);
}
