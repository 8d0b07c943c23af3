/** Words for a GPU buffer, which grow as needed and are reused from frame to frame. */
export class VertexList {
  floats = new Float32Array(256);
  words = new Uint32Array(this.floats.buffer);
  length = 0;
  /** Changes whenever the list is refilled, so that an unchanged list is not uploaded again. */
  version = 0;

  get filled(): Uint32Array<ArrayBuffer> {
    return this.words.subarray(0, this.length);
  }

  clear(): void {
    this.length = 0;
    this.version++;
  }

  /** Makes room for more words, and returns the place of the first. */
  extend(count: number): number {
    const start = this.length;
    this.length += count;
    if (this.length > this.words.length) {
      const words = new Uint32Array(2 * this.length);
      words.set(this.words);
      this.words = words;
      this.floats = new Float32Array(words.buffer);
    }
    return start;
  }
}
