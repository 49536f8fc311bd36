/** Throws unless it is given bytes. */
export function encode(source: BufferSource): string {
  const view = ArrayBuffer.isView(source) ? source : new DataView(source);
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function decode(text: string): ArrayBuffer {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0)).buffer;
}
