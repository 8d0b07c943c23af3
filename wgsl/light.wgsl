// Light, shared by the terrain and the figures. It is summed as linear values, and tone mapped last.

// Surfaces look this far out along their normal for a shadow, so that none shades itself.
const SHADOW_CLEARANCE = 0.5;

fn linear(colour: vec3f) -> vec3f {
  return colour * colour;
}

// Every lit colour ends here. The tone map leaves the middle tones alone and rolls the brightest off toward white.
// `cover` is an unlit, premultiplied colour that is laid over the result.
fn displayColour(light: vec3f, cover: vec4f) -> vec4f {
  // The glow map takes only what is bright, and keeps it linear.
  if GLOWING {
    return vec4f(max(light, vec3f(0.0)) * smoothstep(1.1, 2.1, greatest(light)) * (1.0 - cover.a), 1.0);
  }
  // Multisampling reads a thin triangle's values beyond its edges, where they may be negative.
  let bounded = clamp(light, vec3f(0.0), vec3f(1.9));
  let toned = sqrt(bounded * (1.21 - 0.32 * bounded));
  return vec4f(toned * (1.0 - cover.a) + cover.rgb, 1.0);
}

fn skyLight() -> vec3f {
  return linear(paint(MATERIAL_SKY)) * 0.56;
}

fn sunLight() -> vec3f {
  return linear(paint(MATERIAL_SUN)) * 0.74;
}

// `lamps` is how much of the light of flames, lava and magic reaches a cell.
fn lightOfLamps(lamps: vec3f, cell: vec2i) -> vec3f {
  let flicker = select(1.0, 1.0 + 0.12 * sin(frame.time * 7.0 + f32(cell.x) * 0.1) * sin(frame.time * 3.1), DETAILED);
  let heat = select(1.0, 1.5 + 0.25 * sin(frame.time * 1.3 + f32(cell.y) * 0.2), DETAILED);
  let colours = mat3x3f(linear(paint(MATERIAL_LAMP)) * flicker, linear(paint(MATERIAL_LAVA)) * heat, linear(paint(MATERIAL_MAGIC)) * 0.5);
  return colours * lamps * 0.5;
}

// From 0 in full shadow to 1 in full sun.
fn sunshine(place: vec3f, normal: vec3f) -> f32 {
  if !SHADOWS {
    return 1.0;
  }
  let seen = (frame.sunProjection * vec4f(place + normal * SHADOW_CLEARANCE, 1.0)).xyz;
  let onMap = seen.xy * vec2f(0.5, -0.5) + 0.5;
  let texel = 1.0 / f32(textureDimensions(shadowMap).x);
  var lit = 0.0;
  for (var tap = 0; tap < 4; tap++) {
    let offset = (vec2f(f32(tap & 1), f32(tap >> 1)) - 0.5) * 1.5 * texel;
    lit += textureSampleCompareLevel(shadowMap, nearerToSun, onMap + offset, seen.z - texel);
  }
  return lit / 4.0;
}

// `glow` comes from all round, though most from above. `sunlight` is what would arrive with no shadow.
fn lightOn(place: vec3f, normal: vec3f, glow: vec3f, sunlight: vec3f) -> vec3f {
  let shine = sunshine(place, normal);
  return glow * (0.42 + 0.58 * normal.y) * (0.8 + 0.2 * shine) + sunlight * shine;
}

fn toSunClip(place: vec3f) -> vec4f {
  return frame.sunProjection * vec4f(place, 1.0);
}
