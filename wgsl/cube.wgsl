// The cubes of figures and effects, and the silhouettes of figures behind terrain.

struct Cube {
  @location(0) width: vec3f,
  @location(1) height: vec3f,
  @location(2) depth: vec3f,
  @location(3) centre: vec3f,
  @location(4) colour: vec4f,
  @location(5) silhouette: vec4f,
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
const GHOST_OPACITY = 0.7;

// Vertices come four to a face.
fn cubeCorner(cube: Cube, index: u32) -> CubeCorner {
  let axis = vec3f(vec3u(index / 8) == vec3u(0, 1, 2));
  let outward = f32((index / 4) & 1) * 2.0 - 1.0;
  let edges = mat3x3f(cube.width, cube.height, cube.depth);
  let across = axis.zxy * outward;
  let corner = axis * outward * 0.5 + across * (f32(index & 1) - 0.5) + axis.yzx * (f32((index >> 1) & 1) - 0.5);
  return CubeCorner(cube.centre - frame.focus + edges * corner, normalize(cross(edges * across, edges * axis.yzx)), corner.y);
}

// The light of any fire or lava near a cube.
fn lampsRound(cube: Cube) -> vec3f {
  if !DETAILED {
    return vec3f(0.0);
  }
  let cell = vec2i(round(inCells(cube.centre.xz)));
  return lightOfLamps(vec3f(textureLoad(cellHeights, cell, 0).yzw) / 255.0, cell) * f32(isOnMap(cell));
}

@vertex
fn cubeVertex(cube: Cube, @builtin(vertex_index) index: u32) -> Facet {
  let corner = cubeCorner(cube, index);
  // A figure takes the terrain's sky and sun, but no shadow, and the ground throws some sun back on to its face.
  let sun = saturate(dot(corner.normal, frame.sun)) + 0.5 * pow(saturate(dot(corner.normal, normalize(frame.eye))), 2.0);
  let light = (skyLight() + 0.4 * lampsRound(cube)) * (0.6 + 0.4 * corner.normal.y) + sunLight() * sun;
  // Like a cliff, each cube darkens toward its foot.
  let lit = linear(cube.colour.rgb) * mix(light * (0.94 + 0.26 * corner.rise) * f32(!GLOWING), vec3f(select(1.5, 2.4, GLOWING)), cube.colour.a);
  return Facet(toClip(corner.place), displayColour(lit, vec4f(0.0)));
}

@vertex
fn cubeShadowVertex(cube: Cube, @builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return toSunClip(cubeCorner(cube, index).place);
}

@vertex
fn silhouetteVertex(cube: Cube, @builtin(vertex_index) index: u32) -> Facet {
  let place = cubeCorner(cube, index).place;
  // A cube with no silhouette collapses to a point.
  return Facet(toClip(place + normalize(frame.eye - place) * SILHOUETTE_CLEARANCE) * cube.silhouette.a, vec4f(cube.silhouette.rgb * 0.75, 1.0));
}

@vertex
fn ghostVertex(cube: Cube, @builtin(vertex_index) index: u32) -> Facet {
  let corner = cubeCorner(cube, index);
  let shade = 0.6 + 0.45 * saturate(dot(corner.normal, frame.sun));
  return Facet(toClip(corner.place), vec4f(cube.colour.rgb * shade, 1.0) * GHOST_OPACITY);
}

@fragment
fn cubeFragment(facet: Facet) -> @location(0) vec4f {
  return facet.colour;
}
