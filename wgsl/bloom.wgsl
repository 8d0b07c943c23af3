// Blurs the glow map, once each way, and adds it to the picture.

struct Screen {
  @builtin(position) clip: vec4f,
  @location(0) onMap: vec2f,
}

const BLUR_TAPS = 8;
// As a share of the picture's mean side.
const BLUR_STEP = 0.0034;
const BLOOM_STRENGTH = 0.62;

// One triangle that covers the target.
@vertex
fn screenVertex(@builtin(vertex_index) index: u32) -> Screen {
  let onMap = vec2f(f32(index & 1), f32(index >> 1)) * 2.0;
  return Screen(vec4f(onMap * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0), onMap);
}

fn blurred(onMap: vec2f, way: vec2f) -> vec4f {
  var sum = vec4f(0.0);
  for (var tap = -BLUR_TAPS; tap <= BLUR_TAPS; tap++) {
    let weight = exp(-f32(tap * tap) / f32(BLUR_TAPS * BLUR_TAPS) * 3.5);
    sum += vec4f(textureSampleLevel(glowMap, bilinear, onMap + way * BLUR_STEP * f32(tap), 0.0).rgb, 1.0) * weight;
  }
  return sum / sum.a;
}

@fragment
fn blurAcrossFragment(screen: Screen) -> @location(0) vec4f {
  return blurred(screen.onMap, vec2f(inverseSqrt(frame.aspect), 0.0));
}

@fragment
fn blurDownFragment(screen: Screen) -> @location(0) vec4f {
  return blurred(screen.onMap, vec2f(0.0, sqrt(frame.aspect)));
}

@fragment
fn bloomFragment(screen: Screen) -> @location(0) vec4f {
  let glow = textureSampleLevel(glowMap, bilinear, screen.onMap, 0.0).rgb;
  return vec4f((1.0 - exp(-1.6 * glow)) * BLOOM_STRENGTH, 0.0);
}
