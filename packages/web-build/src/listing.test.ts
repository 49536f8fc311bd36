import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { prepareListing } from './listing.js';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>';
const topic = { tab: 'notes', module: 'Help', title: 'Notes', order: 1 };

const prepare = (changes, platform = '^1.7.0') =>
  prepareListing(
    { name: 'mf-notes', requires: { platform, ui: '^1.0.0' }, routes: [], menu: [], widgets: [], ...changes },
    { Help: './help.tsx' },
  );

function withIcon(text) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'holdfast-icon-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const icon = path.join(folder, 'icon.svg');
  fs.writeFileSync(icon, text);
  return { menu: [{ icon }, { icon: 'key' }] };
}

test.each(['settings', 'help', 'faq', 'notices'])('a module in %s must be exposed', (slot) => {
  expect(() => prepare({ [slot]: [{ ...topic, module: 'Gone' }] })).toThrow('module Gone, which is not in "modules"');
});

test.each(['^1.6.0', '>=1.0.0', '1.x', '*'])(
  'slots are refused with the range %s, which an older server would take',
  (range) => {
    expect(() => prepare({ help: [topic] }, range)).toThrow('"help", so "requires" must have platform ^1.7.0');
    expect(() => prepare({ destinations: { vault: '/notes' } }, range)).toThrow('"destinations"');
    expect(prepare({ help: [] }, range).help).toEqual([]);
  },
);

test.each(['^1.7.0', '~1.10.2', '^2.0.0'])('slots are taken with the range %s', (range) => {
  expect(prepare({ help: [topic] }, range).help).toEqual([topic]);
});

test('an icon file goes into the listing, if a browser can draw it and it is small', () => {
  expect(prepare(withIcon(SVG)).menu).toEqual([{ icon: `data:image/svg+xml;base64,${btoa(SVG)}` }, { icon: 'key' }]);
  expect(() => prepare(withIcon('<svg/>'))).toThrow('xmlns');
  expect(() => prepare(withIcon(SVG.padEnd(4097)))).toThrow('larger than 4096 bytes');
});
