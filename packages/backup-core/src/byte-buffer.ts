import type { Bytes } from '@holdfast/crypto';

/** Bytes that are added at the end, in memory that can be used again. It grows if it must. */
export class ByteBuffer {
  length = 0;
  #memory: Bytes;

  constructor(capacity: number) {
    this.#memory = new Uint8Array(capacity);
  }

  get bytes(): Bytes {
    return this.#memory.subarray(0, this.length);
  }

  /** Gives the copy, which is valid until `clear`. */
  append(bytes: Uint8Array): Bytes {
    const [start, end] = [this.length, this.length + bytes.length];
    if (end > this.#memory.length) {
      const larger = new Uint8Array(Math.max(end, 2 * this.#memory.length));
      larger.set(this.bytes);
      this.#memory = larger;
    }
    this.#memory.set(bytes, start);
    this.length = end;
    return this.#memory.subarray(start, end);
  }

  clear(): void {
    this.length = 0;
  }
}

/** Memory that lasts as long as a batch would otherwise be freed only by collecting the whole heap. */
export function createBufferPool(capacity: number) {
  const spare: ByteBuffer[] = [];
  return {
    take: () => spare.pop() ?? new ByteBuffer(capacity),
    release(buffer: ByteBuffer): void {
      buffer.clear();
      spare.push(buffer);
    },
  };
}
