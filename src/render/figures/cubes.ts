import type { mat4 } from 'gl-matrix';
import { VertexList } from '../vertex-list';

/** An instance is three edges and a centre, then a colour and the colour of its silhouette. */
const CUBE_WORDS = 14;

/** Instances of the one cube. */
export class Cubes extends VertexList {
  get count(): number {
    return this.length / CUBE_WORDS;
  }

  /** The colours are packed. The first's alpha byte is how much it glows. */
  add(box: mat4, colour: number, silhouette = 0): void {
    const at = this.extend(CUBE_WORDS);
    for (let word = 0; word < 12; word++) this.floats[at + word] = box[word + Math.floor(word / 3)];
    this.words[at + 12] = colour;
    this.words[at + 13] = silhouette;
  }
}
