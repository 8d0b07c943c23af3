// The patterns of stone, water and lava. Grain multiplies the plain colour; flagstones and courses are added to that.

const COURSE_HEIGHT = LEVEL / 2.0;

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

// The joints between the hexes.
fn flagstones(plan: vec2f, pixelsAUnit: f32) -> f32 {
  let period = vec2f(COLUMN_SPACING, 2.0 * HEX_ROW_SPACING);
  let toOdd = abs(fract(plan * (1.0 / period)) - 0.5);
  // How far the point is beyond an odd row's slanting side. On either side of that, an upright side may be nearer.
  let beyond = dot(toOdd, period * vec2f(0.5, sqrt(0.75))) - INNER_RADIUS;
  let toJoint = min(abs(beyond), select(toOdd.x, 0.5 - toOdd.x, beyond < 0.0) * COLUMN_SPACING);
  return -0.36 * saturate((0.16 - toJoint) * pixelsAUnit + 0.7);
}

// Two courses to a level, so that a cliff's height can be counted: short blocks on walls, strata on rock.
fn courses(world: vec3f, normal: vec3f, blocksAUnit: f32, pixelsAUnit: f32) -> f32 {
  let up = world.y * (1.0 / COURSE_HEIGHT);
  let course = floor(up);
  let along = (world.x * normal.z - world.z * normal.x) * blocksAUnit + course * 0.5;
  let bed = saturate((0.2 - (up - course) * COURSE_HEIGHT) * pixelsAUnit + 0.7);
  // Steps of two irrational sizes look as random as a hash does, for a fraction of its cost.
  let shade = fract(floor(along) * 0.618 + course * 0.414) - 0.5;
  return 0.3 * shade - 0.26 * bed;
}

fn zigzag(at: vec2f) -> vec2f {
  let ramp = abs(fract(at) * 2.0 - 1.0);
  return ramp * ramp * (3.0 - 2.0 * ramp);
}

// Drifting, winding bands from 0 to 1.
fn swell(plan: vec2f) -> f32 {
  if !DETAILED {
    let bend = abs(fract(plan.x * 0.043) - 0.5);
    return abs(fract(plan.y * 0.05 + plan.x * 0.015 + bend * bend * 2.0) * 2.0 - 1.0);
  }
  let bend = zigzag(plan.yx * vec2f(0.047, 0.039) + frame.time * 0.07);
  let waves = zigzag(plan * vec2f(0.043, 0.071) + bend * 0.55 - frame.time * vec2f(0.05, 0.08));
  return (waves.x + waves.y) / 2.0;
}
