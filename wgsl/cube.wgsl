// The cubes of figures and effects, and the silhouettes of figures behind terrain.

struct Cube {
  @location(0) centreAndYaw: vec4f,
  @location(1) sizeAndLean: vec4f,
  @location(2) colour: vec4f,
  @location(3) silhouette: vec4f,
}

struct Facet {
  @builtin(position) clip: vec4f,
  @location(0) colour: vec4f,
}

struct CubeCorner {
  place: vec3f,
  normal: vec3f,
  // From -0.5 at the cube's foot to 0.5 at its top.
  rise: f32,
}

// Terrain must be this far in front of a figure to hide it, so feet on a terrace cast no silhouette.
const SILHOUETTE_CLEARANCE = 4.0;

const OUTLINE_WIDTH = 0.26;
const OUTLINE_COLOUR = vec4f(0.06, 0.06, 0.1, 1.0);
const CUBE_VERTICES = 24;

// Vertices come four to a face. Those past the first cube make a larger one, inside out: the outline.
fn cubeCorner(cube: Cube, index: u32) -> CubeCorner {
  let isOutline = index >= CUBE_VERTICES;
  let face = (index % CUBE_VERTICES) / 4;
  let axis = vec3f(vec3u(face / 2) == vec3u(0, 1, 2));
  let outward = f32(face & 1) * 2.0 - 1.0;
  let across = (f32(index & 1) - 0.5) * select(outward, -outward, isOutline);
  let along = f32((index >> 1) & 1) - 0.5;
  let size = cube.sizeAndLean.xyz + 2.0 * OUTLINE_WIDTH * f32(isOutline && cube.colour.a == 0.0);
  let corner = axis * outward * 0.5 + axis.zxy * across + axis.yzx * along;

  let yaw = vec2f(sin(cube.centreAndYaw.w), cos(cube.centreAndYaw.w));
  let lean = vec2f(sin(cube.sizeAndLean.w), cos(cube.sizeAndLean.w));
  let ahead = vec3f(yaw.x, 0.0, -yaw.y);
  let up = vec3f(0.0, 1.0, 0.0);
  let turned = mat3x3f(vec3f(yaw.y, 0.0, yaw.x), up * lean.y + ahead * lean.x, up * lean.x - ahead * lean.y);
  let place = cube.centreAndYaw.xyz - frame.focus + turned * (corner * size);
  return CubeCorner(place, turned * axis * outward, corner.y);
}

// The light of any fire or lava near a cube.
fn lampsRound(cube: Cube) -> vec3f {
  if !DETAILED {
    return vec3f(0.0);
  }
  let cell = vec2i(round(inCells(cube.centreAndYaw.xz)));
  return lightOfLamps(vec3f(textureLoad(cellHeights, cell, 0).yzw) / 255.0, cell) * f32(isOnMap(cell));
}

@vertex
fn cubeVertex(cube: Cube, @builtin(vertex_index) index: u32) -> Facet {
  let corner = cubeCorner(cube, index);
  // Figures keep their colours in any light, and darken toward the foot of each cube.
  let toEye = saturate(dot(corner.normal, normalize(frame.eye)));
  let light = (0.16 + 0.36 * toEye) * (1.0 + skyLight()) + 0.62 * saturate(dot(corner.normal, frame.sun));
  let shaded = (light + 0.4 * lampsRound(cube)) * (0.92 + 0.32 * corner.rise);
  let lit = linear(cube.colour.rgb) * mix(shaded * f32(!GLOWING), vec3f(select(1.5, 2.4, GLOWING)), cube.colour.a);
  return Facet(toClip(corner.place), displayColour(lit, OUTLINE_COLOUR * f32(index >= CUBE_VERTICES)));
}

@vertex
fn cubeShadowVertex(cube: Cube, @builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return toSunClip(cubeCorner(cube, index).place);
}

@fragment
fn cubeFragment(facet: Facet) -> @location(0) vec4f {
  return facet.colour;
}

@vertex
fn silhouetteVertex(cube: Cube, @builtin(vertex_index) index: u32) -> Facet {
  let place = cubeCorner(cube, index).place;
  // A cube with no silhouette collapses to a point.
  return Facet(toClip(place + normalize(frame.eye - place) * SILHOUETTE_CLEARANCE) * cube.silhouette.a, vec4f(cube.silhouette.rgb * 0.75, 1.0));
}

@fragment
fn silhouetteFragment(facet: Facet) -> @location(0) vec4f {
  return facet.colour;
}

const GHOST_OPACITY = 0.7;

@vertex
fn ghostVertex(cube: Cube, @builtin(vertex_index) index: u32) -> Facet {
  let corner = cubeCorner(cube, index);
  let shade = 0.6 + 0.5 * corner.rise + 0.35 * saturate(dot(corner.normal, frame.sun));
  return Facet(toClip(corner.place), vec4f(cube.colour.rgb * shade, 1.0) * GHOST_OPACITY);
}

@fragment
fn ghostFragment(facet: Facet) -> @location(0) vec4f {
  return facet.colour;
}
