// Dust, spores or embers. They fill a box that repeats without end, so they need no buffer and no state.

struct Mote {
  @builtin(position) clip: vec4f,
  @location(0) offset: vec2f,
  @location(1) @interpolate(flat, either) colour: vec3f,
}

const AIR_BOX = vec3f(300.0, 50.0, 260.0);

@vertex
fn airVertex(@builtin(vertex_index) index: u32) -> Mote {
  let mote = i32(index / 6);
  let offset = quadCorner(index % 6) * 2.0 - 1.0;
  let own = vec3f(scatter(vec2i(mote, 1)), scatter(vec2i(mote, 2)), scatter(vec2i(mote, 3)));
  let vigour = 1.0 + scatter(vec2i(mote, 4));
  let drift = frame.moteDrift * vigour * frame.time + 2.5 * sin(frame.time * 0.6 * vigour + own.zxy * 40.0);
  let inBox = fract(own + (drift - frame.focus) / AIR_BOX) - 0.5;
  let place = (inBox + vec3f(0.0, 0.4, 0.0)) * AIR_BOX;
  // They fade out at the box's faces, where they wrap round.
  let strength = saturate(3.0 - 6.0 * greatest(abs(inBox))) * (0.65 + 0.35 * sin(frame.time * 1.7 + own.x * 90.0));
  let spread = (frame.right * offset.x + frame.up * offset.y) * 0.6 * vigour;
  return Mote(toClip(place + spread), offset, paint(MATERIAL_MOTE) * strength);
}

@fragment
fn airFragment(mote: Mote) -> @location(0) vec4f {
  return vec4f(mote.colour * saturate(1.0 - dot(mote.offset, mote.offset)), 0.0);
}
