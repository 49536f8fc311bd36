import { expect, it } from 'vitest';
import { ByteBuffer } from './byte-buffer.ts';

it('grows past its capacity, and keeps what it has given out', () => {
  const buffer = new ByteBuffer(4);
  const parts = [Uint8Array.of(1, 2, 3), Uint8Array.of(4, 5), new Uint8Array(40).fill(6)];
  expect(parts.map((part) => buffer.append(part))).toEqual(parts);
  expect([...buffer.bytes]).toEqual(parts.flatMap((part) => [...part]));
});

it('uses the same memory again once it is cleared', () => {
  const buffer = new ByteBuffer(4);
  const first = buffer.append(Uint8Array.of(1, 2, 3));
  buffer.clear();
  expect(buffer.append(Uint8Array.of(9)).buffer).toBe(first.buffer);
  expect(buffer.bytes).toEqual(Uint8Array.of(9));
});
