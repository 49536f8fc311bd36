import { HoldfastError } from '@holdfast/contracts';

export async function loadQrReader(): Promise<ArrayBuffer> {
  const response = await fetch(new URL('zxing-wasm/reader/zxing_reader.wasm', import.meta.url));
  if (!response.ok) throw new HoldfastError('unreachable', 'The reader of QR codes did not load.');
  return response.arrayBuffer();
}
