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

// A ring lies inside its cell's flat top, and an area's border just outside the rings.
const RING_RADIUS = 6.2;
const BORDER_RADIUS = 7.4;
const RING_HALF_WIDTH = 0.36;
const BAND_HALF_WIDTH = 0.55;
// Rings and borders have a shaded edge, so that they show on pale ground too.
const EDGE_WIDTH = 0.3;
const EDGE_SHADE = 0.3;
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

// A line's own opacity and that of its shaded edge, from how far inside it a point is.
fn stroke(depth: f32, pixel: f32) -> vec2f {
  return vec2f(coverage(depth, pixel), EDGE_SHADE * coverage(depth + EDGE_WIDTH, pixel));
}

// An area's wash and its dots, likewise.
fn washOf(marking: Marking) -> vec2f {
  let spot = (0.11 - length(fract(marking.place) - 0.5)) * PATTERN_PERIOD;
  let depth = select(-9.0, spot, marking.style.x == PATTERN_DOTS);
  return stroke(depth, marking.pixel) * vec2f(0.6, 0.2) + vec2f(marking.colour.a, 0.0);
}

// A dashed ring is broad, so that it shows inside a plain one on the same cell.
fn ring(marking: Marking, reach: f32) -> vec2f {
  let pattern = marking.style.x;
  let fromRing = select(abs(reach - RING_RADIUS), abs(abs(reach - RING_RADIUS + 0.6) - 0.6), pattern == PATTERN_DOUBLE);
  // A filled ring needs only a fine line.
  let depth = marking.halfWidth * select(1.0, 0.55, marking.colour.a > 0.0) - fromRing;
  // Near a corner, the second nearest side is almost as near as the nearest.
  let sides = abs(marking.toSides);
  let secondReach = sides.x + sides.y + sides.z - reach - min(sides.x, min(sides.y, sides.z));
  let kept = select(depth, min(depth, secondReach - 0.72 * reach), pattern == PATTERN_CORNERS);
  let dash = (0.25 - abs(fract(2.0 * secondReach / max(reach, 0.1)) - 0.5)) * 3.0;
  let band = min(dash, BAND_HALF_WIDTH - abs(reach - RING_RADIUS + BAND_HALF_WIDTH));
  let line = stroke(select(kept, band, pattern == PATTERN_DASHES), marking.pixel);
  return max(line, vec2f(marking.colour.a * coverage(RING_RADIUS - reach, marking.pixel), 0.0));
}

fn area(marking: Marking, reach: f32) -> vec2f {
  let toBorder = greatest(max(marking.toSides * marking.nearSides, -marking.toSides * marking.farSides));
  let border = 0.8 * stroke(0.6 * marking.halfWidth - abs(toBorder - BORDER_RADIUS), marking.pixel);
  return max(border, washOf(marking) * coverage(BORDER_RADIUS - toBorder, marking.pixel)) * f32(reach <= INNER_RADIUS);
}

@fragment
fn cellFragment(marking: Marking) -> @location(0) vec4f {
  let reach = greatest(abs(marking.toSides));
  let opacity = select(area(marking, reach), ring(marking, reach), marking.style.y == 1);
  return vec4f(marking.colour.rgb * opacity.x, max(opacity.x, opacity.y));
}
