// Zips each build as a store takes it.
import fs from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { manifestFor } from './manifest.js';

const inDist = (...parts) => path.join(import.meta.dirname, 'dist', ...parts);

for (const browser of ['chromium', 'firefox']) {
  if (!fs.existsSync(inDist(browser, 'manifest.json'))) {
    console.error(`There is no ${browser} build. Run "npm run build" first.`);
    process.exit(1);
  }
  const files = Object.fromEntries(
    fs
      .readdirSync(inDist(browser), { recursive: true })
      .filter((name) => fs.statSync(inDist(browser, name)).isFile())
      .map((name) => [name.replaceAll(path.sep, '/'), fs.readFileSync(inDist(browser, name))]),
  );
  // A store gives the extension an id of its own, and refuses a manifest that brings one.
  files['manifest.json'] = Buffer.from(JSON.stringify({ ...manifestFor(browser), key: undefined }, null, 2));
  const zip = inDist('stores', `holdfast-${browser}.zip`);
  fs.mkdirSync(path.dirname(zip), { recursive: true });
  fs.writeFileSync(zip, zipSync(files));
  console.log(zip);
}
