// Glyphs, icons, lines and soft blobs from the sprite sheet, tinted.

struct Sprite {
  @builtin(position) clip: vec4f,
  @location(0) onSheet: vec2f,
  @location(1) @interpolate(flat, either) colour: vec4f,
}

@vertex
fn spriteVertex(quad: QuadVertex) -> Sprite {
  return Sprite(quadToClip(quad), quad.onSheet, quad.colour);
}

@fragment
fn spriteFragment(sprite: Sprite) -> @location(0) vec4f {
  let texel = textureSampleBias(spriteSheet, bilinear, sprite.onSheet, -0.4);
  return vec4f(sprite.colour.rgb * texel.r, 1.0) * texel.a * sprite.colour.a;
}
