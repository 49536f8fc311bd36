import { base64urlnopad } from '@scure/base';

/** Managers differ in alphabet, padding and line breaks. It throws on anything else. */
export const fromAnyBase64 = (text: string): Uint8Array =>
  base64urlnopad.decode(text.replace(/[\s=]/g, '').replaceAll('+', '-').replaceAll('/', '_'));
