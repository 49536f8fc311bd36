import { base64urlnopad, hex } from '@scure/base';

export type Bytes = Uint8Array<ArrayBuffer>;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { fatal: true });

export const utf8 = (text: string): Bytes => encoder.encode(text);
export const fromUtf8 = (bytes: Bytes): string => decoder.decode(bytes);
export const toBase64 = (bytes: Bytes): string => base64urlnopad.encode(bytes);
export const fromBase64 = (text: string): Bytes => base64urlnopad.decode(text) as Bytes;
export const randomBytes = (length: number): Bytes => crypto.getRandomValues(new Uint8Array(length));
export const idToBytes = (id: string): Bytes => hex.decode(id.replaceAll('-', '')) as Bytes;

export function concat(parts: readonly Bytes[]): Bytes {
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

export async function sha256(bytes: Bytes): Promise<Bytes> {
  return new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
}
