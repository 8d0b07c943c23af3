// Applies the templates of src/render/terrain to the cells of one chunk.

struct Surface {
  @builtin(position) clip: vec4f,
  @location(0) place: vec3f,
  @location(1) top: vec3f,
  @location(2) side: vec3f,
  @location(3) presence: f32,
  @location(4) @interpolate(flat, either) wash: vec4f,
}

fn neighbour(cell: vec2i, direction: u32) -> vec2i {
  let down = i32(direction == 2 || direction == 3) - i32(direction == 0 || direction == 5);
  let east = i32(direction < 3);
  return cell + vec2i(select(east - 1 + (cell.y & 1), 2 * east - 1, down == 0), down);
}

fn wordAt(cell: vec2i) -> u32 {
  return select(0u, textureLoad(cellWords, cell, 0).r, isOnMap(cell));
}

fn reliefAt(cell: vec2i) -> vec4f {
  return select(vec4f(0.0), vec4f(textureLoad(cellReliefs, cell, 0)), isOnMap(cell));
}

fn withOwn(shares: vec2f) -> vec3f {
  return vec3f(1.0 - shares.x - shares.y, shares);
}

@vertex
fn terrainVertex(@builtin(vertex_index) index: u32, @builtin(instance_index) chunk: u32) -> Surface {
  let inChunk = index >> TEMPLATE_BITS;
  let origin = vec2u(chunk % (1 << CHUNK_ROW_SHIFT), chunk >> CHUNK_ROW_SHIFT) * CHUNK_SIDE;
  let own = vec2i(origin + vec2u(inChunk % CHUNK_SIDE, inChunk / CHUNK_SIDE));
  let packed = textureLoad(templates, vec2u(index, index / TABLE_SIDE) % TABLE_SIDE, 0);
  let material = (packed.y >> 16) & 255;
  let corner = packed.y >> 24;
  let first = neighbour(own, corner);
  let second = neighbour(own, select(corner + 1, 0, corner == 5));
  let words = vec3u(wordAt(own), wordAt(first), wordAt(second));
  let heights = vec3f(reliefAt(own).r, reliefAt(first).r, reliefAt(second).r);

  let centre = vec2i(2 * own.x + (own.y & 1), own.y) * vec2i(LATTICE_STEPS, LATTICE_STEPS * 3 / 2);
  let lattice = centre + vec2i(i32(packed.x << 16) >> 16, i32(packed.x) >> 16);
  let plan = vec2f(lattice) * (vec2f(INNER_RADIUS, OUTER_RADIUS) / LATTICE_STEPS);
  let shares = vec2f(vec2u(packed.z, packed.z >> 8) & vec2u(255));
  let height = DEEPEST + dot(heights, vec3f(255.0 - shares.x - shares.y, shares)) / 510.0;
  let lift = f32(i32(packed.y << 16) >> 16) / LIFT_STEPS;

  let blend = withOwn(unpack4x8unorm(packed.z).zw);
  let ground = mat3x3f(cellColour(words.x), cellColour(words.y), cellColour(words.z)) * blend;
  let fog = (words >> vec3u(LAYER_FOG.x)) & vec3u(LAYER_FOG.y);

  var out: Surface;
  out.place = vec3f(plan.x, height + lift, plan.y) - frame.focus;
  out.clip = toClip(out.place);
  out.top = select(paint(select(material, MATERIAL_WALL_TOP, material == MATERIAL_WALL)), ground, material < MATERIAL_WALL);
  out.side = paint(select(material, MATERIAL_CLIFF, material < MATERIAL_WALL));
  out.presence = dot(blend, 1.0 - vec3f(fog) / 2.0) * saturate(1.0 - height / DEEPEST);
  out.wash = searchWash(own) * f32(material == MATERIAL_CAP);
  return out;
}

@fragment
fn terrainFragment(surface: Surface) -> @location(0) vec4f {
  let normal = normalize(cross(dpdy(surface.place), dpdx(surface.place)));
  let colour = sunlit(mix(surface.side, surface.top, step(0.9, normal.y)), normal);
  return vec4f(mix(mix(paint(MATERIAL_BACKDROP), colour, surface.presence), surface.wash.rgb, surface.wash.a), 1.0);
}
