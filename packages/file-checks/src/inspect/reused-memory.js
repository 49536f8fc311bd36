/**
 * Each call into a YARA-X scanner makes a WebAssembly memory, uses it only until the call returns, and never lets go of
 * it. Chromium allows a page and its workers about 125 in all, the vault's included. So the calls reuse one.
 */

const PAGE_BYTES = 65_536;

/**
 * @typedef {{ initial: number, maximum?: number }} Size
 * @typedef {{ buffer: ArrayBuffer }} Memory
 */

/** @type {unknown} */
const global = Reflect.get(globalThis, 'WebAssembly');
const wasm = /** @type {{ Memory: new (size: Size) => Memory }} */ (global);
/** @type {Map<string, Memory>} */
const made = new Map();

/** @type {ProxyHandler<typeof wasm.Memory>} */
const reusing = {
  construct(Memory, /** @type {[Size]} */ [size]) {
    const key = `${size.initial} ${size.maximum}`;
    const kept = made.get(key);
    // One that has grown cannot pass for new.
    const memory = kept?.buffer.byteLength === size.initial * PAGE_BYTES ? kept : new Memory(size);
    made.set(key, memory);
    new Uint8Array(memory.buffer).fill(0);
    return memory;
  },
};

/** @template Result @param {() => Result} calls They must be synchronous. */
export function withReusedMemory(calls) {
  const { Memory } = wasm;
  wasm.Memory = new Proxy(Memory, reusing);
  try {
    return calls();
  } finally {
    wasm.Memory = Memory;
  }
}
