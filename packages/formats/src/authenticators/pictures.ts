/** Screenshots and photographs of QR codes. ZXing decodes the picture too, so the page and the command see the same. */
import { imageDimensionsFromData } from 'image-dimensions';
import { prepareZXingModule, purgeZXingModule, readBarcodes } from 'zxing-wasm/reader';
import { importErrors } from '../errors.ts';
import type { Bytes, ReadOptions, ReadResult } from '../types.ts';
import { isAddress, readAddresses } from './address-list.ts';
import { limitMemory, scansIn } from './picture-limits.ts';

const MAX_PICTURES = 50;
const MAX_MEGAPIXELS = 64;
/** A progressive JPEG has about ten. */
const MAX_SCANS = 64;

const pictureError = (where: string, cause: string) => importErrors.unreadable(`${where} ${cause}`);

function checkPicture(where: string, picture: Bytes): void {
  // The library reads from the start of the buffer, and not of the view.
  const size = imageDimensionsFromData(picture.slice());
  if (!size) throw pictureError(where, 'is cut off or damaged.');
  if (size.type !== 'png' && size.type !== 'jpeg')
    throw pictureError(where, `is in the ${size.type.toUpperCase()} format. Save it as PNG or JPEG.`);
  if (size.width * size.height > MAX_MEGAPIXELS * 1e6)
    throw pictureError(where, `has more than ${MAX_MEGAPIXELS} megapixels. Crop it to the code.`);
  if (size.type === 'jpeg' && scansIn(picture) > MAX_SCANS) throw pictureError(where, 'is cut off or damaged.');
}

/** Its result says whether the decoder has run out of memory. */
async function startDecoder(wasm: ArrayBuffer): Promise<() => boolean> {
  const module = await WebAssembly.compile(wasm).catch(() => {
    throw importErrors.unreadable('The part of Holdfast that reads pictures did not load.');
  });
  let isFull = false;
  await prepareZXingModule({
    fireImmediately: true,
    overrides: {
      // Left to itself, the library would fetch its WebAssembly from another site.
      instantiateWasm(imports: WebAssembly.Imports, onReady: (instance: WebAssembly.Instance) => void) {
        const instance = new WebAssembly.Instance(module, imports);
        limitMemory(instance, () => (isFull = true));
        onReady(instance);
        return instance.exports;
      },
    },
  });
  return () => isFull;
}

async function codesIn(where: string, picture: Bytes, isFull: () => boolean): Promise<string[]> {
  const found = await readBarcodes(picture, { formats: ['QRCode'], textMode: 'Plain' }).catch(() => undefined);
  // A result with an error and no format is how the library says that the picture did not load.
  if (!found || found.some(({ error }) => error))
    throw pictureError(
      where,
      isFull() ? 'is damaged, or too large once it is unpacked. Crop it to the code.' : 'is cut off or damaged.',
    );
  if (found.length === 0)
    throw pictureError(where, 'has no QR code that can be read. Take it again, sharp and with the whole code in view.');
  const texts = found.map(({ text }) => text);
  if (!texts.some(isAddress)) throw pictureError(where, 'has a QR code, but not one from an authenticator app.');
  return texts;
}

export async function readPictures(pictures: readonly Bytes[], { loadQrReader }: ReadOptions): Promise<ReadResult> {
  if (!loadQrReader) throw importErrors.unreadable('Pictures cannot be read here.');
  if (pictures.length > MAX_PICTURES) throw importErrors.unreadable(`Import up to ${MAX_PICTURES} pictures at a time.`);
  const nameOf = (index: number) => (pictures.length > 1 ? `Picture ${index + 1}` : 'The picture');
  for (const [index, picture] of pictures.entries()) checkPicture(nameOf(index), picture);
  const lines: [string, string][] = [];
  try {
    const isFull = await startDecoder(await loadQrReader());
    for (const [index, picture] of pictures.entries())
      for (const text of await codesIn(nameOf(index), picture, isFull)) lines.push([`Picture ${index + 1}`, text]);
  } finally {
    // Its memory holds the pictures, and never shrinks.
    purgeZXingModule();
  }
  return readAddresses(lines, 'QR code');
}
