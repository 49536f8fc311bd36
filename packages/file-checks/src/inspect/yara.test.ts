import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { initSync } from '@virustotal/yara-x';
import { expect, it, onTestFinished } from 'vitest';
import { compileRules } from './yara.js';

it('makes one WebAssembly memory for all its scans, and carries no match from one to the next', async () => {
  const wasm = path.join(createRequire(import.meta.url).resolve('@virustotal/yara-x'), '../yara_x_js_bg.wasm');
  initSync({ module: fs.readFileSync(wasm) });
  const match = compileRules([{ name: 'a', source: 'rule Marker { strings: $ = "marker" condition: all of them }' }]);
  const { Memory } = WebAssembly;
  let made = 0;
  WebAssembly.Memory = new Proxy(Memory, { construct: (_, [size]) => ++made && new Memory(size) });
  onTestFinished(() => (WebAssembly.Memory = Memory));
  const found = ['A marker', 'None', 'A marker', 'None'].map(
    (text) => match(Buffer.from(text), { name: 'a', part: 'file' })?.threatName,
  );
  expect([found, made]).toEqual([['Marker', undefined, 'Marker', undefined], 1]);
});
