import type { Bytes } from '@holdfast/crypto';

const SAMPLE_BYTES = 1024;
const counts = new Int32Array(256);

/** The magic bytes of formats that have high entropy anyway: pictures, sound, video, archives, fonts and sealed stores. */
const HIGH_ENTROPY_FORMATS =
  // eslint-disable-next-line no-control-regex -- these are bytes, not text
  /^(\xff\xd8\xff|\x89PNG|GIF8|RIFF|II\*\0|MM\0\*|....(ftyp|moov|mdat|moof|styp)|\x1aE\xdf\xa3|ID3|\xff[\xf1-\xfb]|OggS|fLaC|%PDF|PK[\x03\x05\x07]|\x1f\x8b|\x78[\x01\x5e\x9c\xda]|BZh|\xfd7zXZ|7z\xbc|Rar!|\x28\xb5\x2f\xfd|wOF[F2]|PACK|\x03\xd9\xa2\x9a)/s;

/** Pearson's chi-squared statistic against a uniform distribution. For random bytes it is 255, give or take 23. */
function chiSquared(bytes: Bytes, stride: number, max: number): number {
  const taken = Math.min(max, Math.ceil(bytes.length / stride));
  counts.fill(0);
  for (let index = 0; index < taken; index += 1) {
    const byte = bytes[index * stride] ?? 0;
    counts[byte] = (counts[byte] ?? 0) + 1;
  }
  let squares = 0;
  for (let byte = 0; byte < 256; byte += 1) squares += (counts[byte] ?? 0) ** 2;
  return (256 * squares) / taken - taken;
}

/** Whether a file's start looks encrypted. Under 32 bytes, anything does. */
export function isNoise(start: Bytes): boolean {
  if (start.length < 32 || HIGH_ENTROPY_FORMATS.test(String.fromCharCode(...start.subarray(0, 8)))) return false;
  return chiSquared(start, 1, SAMPLE_BYTES) < 400;
}

export function isWorthCompressing(bytes: Bytes): boolean {
  if (bytes.length < 128) return false;
  return chiSquared(bytes, Math.floor(bytes.length / SAMPLE_BYTES) | 1, SAMPLE_BYTES) > 450;
}
