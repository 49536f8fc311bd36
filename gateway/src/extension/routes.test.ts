import fs from 'node:fs';
import path from 'node:path';
import { createApp, createLog } from '@holdfast/service-kit';
import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it, onTestFinished } from 'vitest';
import { readGatewaySettings } from '../settings.ts';
import { openArchive } from './archive.ts';
import { addExtensionRoutes } from './routes.ts';

const PUBLIC_URL = 'https://vault.example.test';
const MANIFEST = '{"version":"1.2.3"}';
const settingsFrom = (env) => readGatewaySettings({ PUBLIC_URL, ...env }, 3000, true);
const textsIn = (zip) => Object.fromEntries(Object.entries(unzipSync(zip)).map(([name, b]) => [name, strFromU8(b)]));

function folderWith(files) {
  const folder = tempFolder();
  onTestFinished(() => removeFolder(folder));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

function serve(files, env) {
  const app = createApp(createLog('error'), async () => true);
  addExtensionRoutes(app, folderWith(files), settingsFrom(env));
  onTestFinished(() => app.close());
  return app;
}

it('sends a build with the server’s own address, whatever host the request names', async () => {
  const app = serve({ 'firefox/manifest.json': MANIFEST, 'firefox/icons/16.png': 'icon' });
  const headers = { host: 'other.example.test', 'x-forwarded-host': 'other.example.test' };
  const answer = await app.inject({ url: '/api/extension/firefox', headers });
  expect(answer.headers['content-disposition']).toBe('attachment; filename="holdfast-firefox.zip"');
  expect(textsIn(answer.rawPayload)).toEqual({
    'manifest.json': MANIFEST,
    'icons/16.png': 'icon',
    'server.json': `{"url":"${PUBLIC_URL}"}\n`,
  });
});

it('says which builds it lacks, and sends no other folder', async () => {
  const link = 'https://addons.example.test/holdfast.xpi';
  const app = serve(
    { 'chromium/manifest.json': MANIFEST, 'firefox/popup.js': '', 'other/manifest.json': MANIFEST },
    { HOLDFAST_EXTENSION_FIREFOX_URL: link },
  );
  expect((await app.inject('/api/extension')).json()).toEqual({
    builds: { chromium: { version: '1.2.3' }, firefox: null },
    links: { chrome: null, edge: null, firefox: link },
    serverUrl: PUBLIC_URL,
  });
  const missing = await app.inject('/api/extension/firefox');
  expect([missing.statusCode, missing.json().message]).toEqual([404, expect.stringContaining('without the firefox')]);
  for (const name of ['other', 'firefox%2F..%2Fother'])
    expect((await app.inject(`/api/extension/${name}`)).statusCode).toBe(404);
});

it('zips a build once, and again when it has changed', async () => {
  const folder = folderWith({ 'manifest.json': MANIFEST, 'popup.js': 'old' });
  const readZip = openArchive(folder, PUBLIC_URL);
  const [first, second] = await Promise.all([readZip(), readZip()]);
  expect(second).toBe(first);
  expect(await readZip()).toBe(first);
  fs.writeFileSync(path.join(folder, 'popup.js'), 'newer');
  expect(textsIn(await readZip())['popup.js']).toBe('newer');
});

it.each(['http://example.test/a.xpi', 'javascript:alert(1)', 'example.test', 'https://ada:secret@example.test/'])(
  'refuses to send users to %s',
  (link) => {
    for (const name of ['CHROME', 'EDGE', 'FIREFOX'].map((browser) => `HOLDFAST_EXTENSION_${browser}_URL`))
      expect(() => settingsFrom({ [name]: link })).toThrow(`The setting ${name} must be an https address`);
  },
);
