import { VertexList } from '../vertex-list';

/** An instance is a centre and a yaw, a size and a lean, then a colour and the colour of its silhouette. */
const CUBE_WORDS = 10;

/** Instances of the one cube. Each is added with the last turn and colours set. */
export class Cubes extends VertexList {
  yaw = 0;
  lean = 0;
  /** Packed, with the alpha byte as how much it glows. */
  colour = 0;
  silhouette = 0;

  get count(): number {
    return this.length / CUBE_WORDS;
  }

  add(x: number, y: number, z: number, width: number, height: number, depth: number): void {
    const at = this.extend(CUBE_WORDS);
    const { floats, words } = this;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = z;
    floats[at + 3] = this.yaw;
    floats[at + 4] = width;
    floats[at + 5] = height;
    floats[at + 6] = depth;
    floats[at + 7] = this.lean;
    words[at + 8] = this.colour;
    words[at + 9] = this.silhouette;
  }
}
