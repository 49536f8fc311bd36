/** The picture decoder has no limits of its own, and a small file can keep it busy for hours or fill its memory. */
import type { Bytes } from '../types.ts';

const WASM_PAGE_BYTES = 64 * 1024;
const MAX_MEMORY_BYTES = 512 * 2 ** 20;
const [START_OF_SCAN, END_OF_IMAGE] = [0xda, 0xd9];

/** Makes the decoder's allocations fail past the limit, whatever sizes a file declares. */
export function limitMemory({ exports }: WebAssembly.Instance, onFull: () => void): void {
  for (const memory of Object.values(exports)) {
    if (!(memory instanceof WebAssembly.Memory)) continue;
    const grow = memory.grow.bind(memory);
    memory.grow = (pages) => {
      if (memory.buffer.byteLength + pages * WASM_PAGE_BYTES <= MAX_MEMORY_BYTES) return grow(pages);
      onFull();
      throw new RangeError('The decoder’s memory is full.');
    };
  }
}

/** Each scan is a pass over the whole picture, and can take as little as ten bytes. */
export function scansIn(jpeg: Bytes): number {
  let scans = 0;
  for (let at = jpeg.indexOf(0xff); at >= 0; at = jpeg.indexOf(0xff, at + 1)) {
    const [marker = END_OF_IMAGE, high = 0, low = 0] = [jpeg[at + 1], jpeg[at + 2], jpeg[at + 3]];
    if (marker === END_OF_IMAGE) break;
    if (marker === START_OF_SCAN) scans += 1;
    const hasLength = (marker >= 0xc0 && marker < 0xd0) || (marker >= START_OF_SCAN && marker < 0xff);
    if (hasLength) at += 1 + high * 256 + low;
  }
  return scans;
}
