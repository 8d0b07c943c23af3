// Glyphs, icons, lines and soft blobs from the sprite sheet, tinted.

struct Sprite {
  @builtin(position) clip: vec4f,
  @location(0) onSheet: vec2f,
  @location(1) @interpolate(flat, either) colour: vec4f,
}

@vertex
fn spriteVertex(quad: QuadVertex) -> Sprite {
  let covers = f32((quad.style.x & PLACING_SHINES) == 0);
  return Sprite(quadToClip(quad), quad.onSheet, vec4f(quad.colour.rgb, covers) * quad.colour.a);
}

@fragment
fn spriteFragment(sprite: Sprite) -> @location(0) vec4f {
  let texel = textureSampleBias(spriteSheet, bilinear, sprite.onSheet, -0.4);
  return sprite.colour * vec4f(texel.rgb, 1.0) * texel.a;
}
