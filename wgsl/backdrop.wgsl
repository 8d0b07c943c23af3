// The haze behind the ground. It is drawn after the terrain, and only where that has left the picture empty.

struct Backdrop {
  @builtin(position) clip: vec4f,
  @location(0) point: vec2f,
  @location(1) @interpolate(flat, either) edge: vec3f,
  @location(2) @interpolate(flat, either) middle: vec3f,
}

const ALMOST_FARTHEST = 0.99999;

@vertex
fn backdropVertex(@builtin(vertex_index) index: u32) -> Backdrop {
  let point = vec2f(f32(index & 1), f32(index >> 1)) * 4.0 - 1.0;
  return Backdrop(vec4f(point, ALMOST_FARTHEST, 1.0), point, paint(MATERIAL_BACKDROP), paint(MATERIAL_HAZE));
}

@fragment
fn backdropFragment(backdrop: Backdrop) -> @location(0) vec4f {
  return vec4f(backdropAt(backdrop.point, backdrop.edge, backdrop.middle), 1.0);
}
