// The patterns of stone, water and lava. Grain multiplies the plain colour; flagstones and courses are added to that.

fn noise(at: vec2f) -> f32 {
  let cell = vec2i(floor(at));
  let share = smoothstep(vec2f(0.0), vec2f(1.0), fract(at));
  let north = mix(scatter(cell), scatter(cell + vec2i(1, 0)), share.x);
  let south = mix(scatter(cell + vec2i(0, 1)), scatter(cell + 1), share.x);
  return mix(north, south, share.y);
}

fn grain(world: vec3f) -> f32 {
  if !DETAILED {
    return 1.0;
  }
  let at = world.xz + world.y * vec2f(0.7, 1.9);
  return 1.0 + 0.15 * noise(at * 0.17) + 0.1 * noise(at * 1.3) * saturate(1.5 - 2.0 * frame.pixel);
}

// How far a point is from the nearest joint between two hexes.
fn toJoint(plan: vec2f) -> f32 {
  let period = vec2f(COLUMN_SPACING, 2.0 * HEX_ROW_SPACING);
  let toOdd = abs(fract(plan * (1.0 / period)) - 0.5);
  // How far the point is beyond an odd row's slanting side. On either side of that, an upright side may be nearer.
  let beyond = dot(toOdd, period * vec2f(0.5, sqrt(0.75))) - INNER_RADIUS;
  return min(abs(beyond), select(toOdd.x, 0.5 - toOdd.x, beyond < 0.0) * COLUMN_SPACING);
}

// A dark joint, and a worn, lighter edge on each side of it.
fn flagstones(plan: vec2f, pixelsAUnit: f32) -> f32 {
  let gap = toJoint(plan);
  return 0.09 * saturate(1.6 - gap) - 0.46 * saturate((0.18 - gap) * pixelsAUnit + 0.7);
}

// One course to a level, so that a cliff's height can be counted: short blocks on walls, strata on rock.
fn courses(world: vec3f, normal: vec3f, blocksAUnit: f32, pixelsAUnit: f32) -> f32 {
  let up = world.y * (1.0 / LEVEL);
  let course = floor(up);
  let along = (world.x * normal.z - world.z * normal.x) * blocksAUnit + course * 0.5;
  let bed = saturate((0.2 - (up - course) * LEVEL) * pixelsAUnit + 0.7);
  // Steps of two irrational sizes look as random as a hash does, for a fraction of its cost.
  let shade = fract(floor(along) * 0.618 + course * 0.414) - 0.5;
  return 0.24 * shade - 0.3 * bed;
}

// From 0 on a net of winding veins to about 1 between them. It is a small honeycomb, bent.
fn veins(plan: vec2f) -> f32 {
  let drift = select(0.0, frame.time * 0.04, DETAILED);
  let ramp = abs(fract(vec2f(plan.y + 0.4 * plan.x, plan.x - 0.6 * plan.y) * vec2f(0.11, 0.083) + drift) - 0.5);
  return toJoint(plan * vec2f(2.0, 2.5) + ramp * (1.0 - ramp) * 40.0) * 0.2;
}
