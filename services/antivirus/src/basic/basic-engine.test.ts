import fs from 'node:fs';
import path from 'node:path';
import { createLog } from '@holdfast/service-kit';
import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { openBasicEngine } from './basic-engine.ts';

const RULES = {
  'ours.yar':
    '\ufeffrule Marker {\r\n meta: severity = "Medium"\r\n strings: $ = "a marker"\r\n condition: all of them }',
  'never.yara': 'global rule never { condition: false }',
  'endless.yar': 'rule endless { condition: file_name == "endless" and for all i in (0..0x7fffffffffff) : (i >= 0) }',
  'notes.txt': 'Not rules.',
};
const MARKED = Buffer.from('Here is a marker.'.padEnd(1000));
const folder = tempFolder();
let engine;

beforeAll(async () => {
  for (const [name, text] of Object.entries(RULES)) fs.writeFileSync(path.join(folder, name), text);
  engine = await openBasicEngine(folder, createLog('error'));
});
afterAll(() => removeFolder(folder));

const scan = (name, signal = new AbortController().signal) => engine.scan(name, MARKED, signal);

it('uses the operator’s rules, each file apart from the others', async () => {
  expect(await scan('a.txt')).toMatchObject({ verdict: 'threat', threatName: 'Marker', severity: 'medium' });
  expect(await engine.describe()).toMatchObject({ kind: 'basic', addedRuleFiles: 3 });
});

it('can end a scan that would never finish, and goes on', async () => {
  await expect(scan('endless', AbortSignal.timeout(300))).rejects.toMatchObject({ name: 'TimeoutError' });
  expect((await scan('a.txt')).verdict).toBe('threat');
});
