/** Puts what release 0.1 stored back where it was. The README beside the sample describes its files. */
import fs from 'node:fs';
import path from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { ROOT } from './stack.ts';

export const samplePath = (name) => path.join(ROOT, 'packages/e2e/samples/release-0.1', name);
const readJson = (name) => JSON.parse(fs.readFileSync(samplePath(name), 'utf8'));

export const SAMPLE = readJson('contents.json');

export function unpackSample(file, folder) {
  const packed = brotliDecompressSync(fs.readFileSync(samplePath(file)));
  const bytes = packed.subarray(packed.indexOf('\n') + 1);
  for (const { name, mode, start, size } of JSON.parse(packed.subarray(0, packed.indexOf('\n')))) {
    if (start === undefined) fs.mkdirSync(path.join(folder, name), { mode });
    else fs.writeFileSync(path.join(folder, name), bytes.subarray(start, start + size), { mode });
  }
  return folder;
}

export async function restoreBrowserStorage(page) {
  // A page of the site's that runs none of the app.
  await page.goto('/healthz');
  await page.evaluate(
    async (text) => {
      const saved = JSON.parse(text, (_, value) =>
        value?.$bytes ? Uint8Array.from(atob(value.$bytes), (char) => char.charCodeAt(0)) : value,
      );
      Object.assign(localStorage, saved.localStorage);
      for (const { name, version, stores } of saved.databases) {
        const opening = indexedDB.open(name, version);
        opening.onupgradeneeded = () => {
          for (const { name: storeName, keyPath, entries } of stores) {
            const store = opening.result.createObjectStore(storeName, { keyPath });
            for (const [key, value] of entries) store.put(value, keyPath ? undefined : key);
          }
        };
        await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: reject }));
        opening.result.close();
      }
    },
    fs.readFileSync(samplePath('browser.json'), 'utf8'),
  );
}

/** Every item that a device can open, in the trash or not, by id. */
export const allItems = async (device) => ({
  ...(await device.contents()),
  ...(await device.contents({ trashed: true })),
});
