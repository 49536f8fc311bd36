// A screenshot reads best as it is, and a large photograph when it is scaled down.
const LONGEST_SIDES = [2600, 1000, 500];

/** The text of the QR code in an image, or null. The image never leaves the browser. */
export async function readQrCode(file: Blob): Promise<string | null> {
  const [{ default: decode }, image] = await Promise.all([import('jsqr'), createImageBitmap(file)]);
  for (const longest of LONGEST_SIDES) {
    const scale = Math.min(1, longest / Math.max(image.width, image.height));
    const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    if (!canvas) return null;
    // A transparent background would read as black.
    canvas.fillStyle = 'white';
    canvas.fillRect(0, 0, width, height);
    canvas.drawImage(image, 0, 0, width, height);
    const found = decode(canvas.getImageData(0, 0, width, height).data, width, height);
    if (found?.data) return found.data;
  }
  return null;
}
