// A ring round a cell, or a cell's part of an area, as a distance field with smooth edges.

struct Marking {
  @builtin(position) clip: vec4f,
  @location(0) toSides: vec3f,
  @location(1) place: vec2f,
  @location(2) @interpolate(flat, either) colour: vec4f,
  // 1 for each side that is on the border: directions 0 to 2, then 3 to 5.
  @location(3) @interpolate(flat, either) nearSides: vec3f,
  @location(4) @interpolate(flat, either) farSides: vec3f,
  @location(5) @interpolate(flat, either) style: vec2u,
  @location(6) @interpolate(flat, either) pixel: f32,
  @location(7) @interpolate(flat, either) halfWidth: f32,
}

const RING_RADIUS = 6.5;
const RING_HALF_WIDTH = 0.52;
// Rings and borders have a dark edge, so that they show on pale ground too.
const DARK_EDGE = 0.35;
const PATTERN_PERIOD = 4.33;

@vertex
fn cellVertex(quad: QuadVertex) -> Marking {
  let near = (vec3u(quad.style.w) >> vec3u(0, 1, 2)) & vec3u(1);
  let far = (vec3u(quad.style.w) >> vec3u(3, 4, 5)) & vec3u(1);
  let place = (quad.anchor.xz + quad.offset) / PATTERN_PERIOD;
  let pixel = 1.2 * frame.pixel / quadGrowth(quad);
  // Zoomed out, a ring that is not enlarged is drawn thicker.
  let halfWidth = RING_HALF_WIDTH * min(frame.growth / quadGrowth(quad), 4.0);
  let sides = towardSides(quad.offset);
  return Marking(quadToClip(quad), sides, place, quad.colour, vec3f(near), vec3f(far), quad.style.yz, pixel, halfWidth);
}

// The ring's own opacity, and that of the dark edge round it.
fn ring(marking: Marking, reach: f32) -> vec2f {
  let pattern = marking.style.x;
  let fromRing = select(abs(reach - RING_RADIUS), abs(abs(reach - RING_RADIUS) - 0.85), pattern == PATTERN_DOUBLE);
  let depth = marking.halfWidth * select(1.0, 0.8, pattern == PATTERN_DOUBLE) - fromRing;
  // Near a corner, the second nearest side is almost as near as the nearest.
  let sides = abs(marking.toSides);
  let secondReach = sides.x + sides.y + sides.z - reach - min(sides.x, min(sides.y, sides.z));
  let kept = select(depth, min(depth, secondReach - 0.72 * reach), pattern == PATTERN_CORNERS);
  return vec2f(coverage(kept, marking.pixel), 0.5 * coverage(kept + DARK_EDGE, marking.pixel));
}

fn area(marking: Marking, reach: f32) -> vec2f {
  let pattern = marking.style.x;
  let stripe = coverage((0.2 - abs(fract(marking.place.x + marking.place.y) - 0.5)) * 3.0, marking.pixel);
  let spot = coverage((0.15 - length(fract(marking.place) - 0.5)) * PATTERN_PERIOD, marking.pixel);
  let figure = stripe * f32(pattern == PATTERN_STRIPES) + spot * f32(pattern == PATTERN_DOTS);
  // Dark between the stripes, so that they show on ground of any lightness, and without their hue.
  let shade = f32(pattern == PATTERN_STRIPES) * mix(0.42, 0.8, stripe);
  let toBorder = greatest(max(marking.toSides * marking.nearSides, -marking.toSides * marking.farSides));
  let intoBorder = toBorder - INNER_RADIUS + 1.3 * marking.halfWidth + DARK_EDGE;
  let border = coverage(intoBorder, marking.pixel) * coverage(INNER_RADIUS - DARK_EDGE - toBorder, marking.pixel);
  let isEdge = coverage(toBorder - INNER_RADIUS + DARK_EDGE, marking.pixel);
  let inside = select(f32(reach <= INNER_RADIUS), coverage(INNER_RADIUS - reach, marking.pixel), toBorder >= reach);
  return vec2f(max((marking.colour.a + 0.42 * figure) * (1.0 - isEdge), 0.95 * border), max(0.55 * isEdge, shade)) * inside;
}

@fragment
fn cellFragment(marking: Marking) -> @location(0) vec4f {
  let reach = greatest(abs(marking.toSides));
  let opacity = select(area(marking, reach), ring(marking, reach), marking.style.y == 1);
  return vec4f(marking.colour.rgb * opacity.x, max(opacity.x, opacity.y));
}
