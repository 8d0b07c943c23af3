import type { mat4 } from 'gl-matrix';
import { VertexList } from '../vertex-list';

/** An instance is three edges and a centre, then a colour and the colour of its silhouette. */
const CUBE_WORDS = 14;

/** Instances of the one cube. */
export class Cubes extends VertexList {
  /** Packed. Each cube is added with the last one set. */
  silhouette = 0;

  get count(): number {
    return this.length / CUBE_WORDS;
  }

  /** `colour` is packed, with the alpha byte as how much it glows. */
  add(box: mat4, colour: number): void {
    const at = this.extend(CUBE_WORDS);
    for (let word = 0; word < 12; word++) this.floats[at + word] = box[word + Math.floor(word / 3)];
    this.words[at + 12] = colour;
    this.words[at + 13] = this.silhouette;
  }
}
