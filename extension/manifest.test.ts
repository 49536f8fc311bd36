import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { expect, it } from 'vitest';
import { manifestFor } from './manifest.js';

it('keeps the ids under which browsers hold users’ unsent saves', () => {
  const digest = createHash('sha256').update(manifestFor('chromium').key, 'base64').digest('hex');
  // Chromium writes an id's hex digits as the letters a to p.
  expect(digest.slice(0, 32).replace(/./g, (digit) => 'abcdefghijklmnop'[parseInt(digit, 16)])).toBe(
    'kgnfbphgdchpibjaohhjnefiekpedjef',
  );
  expect(manifestFor('firefox').browser_specific_settings.gecko.id).toBe('{6f3c1d0e-8b57-4a2c-9d41-7e5a0b9c2f63}');
});

it('asks for exactly the permissions that the manual explains', () => {
  const manual = fs.readFileSync(new URL('../docs/operator/extension.md', import.meta.url), 'utf8');
  const explained = [...manual.matchAll(/^\| `([a-z]\w+)`/gm)].map(([, name]) => name);
  const asked = new Set(['chromium', 'firefox'].flatMap((browser) => manifestFor(browser).permissions));
  expect(explained.sort()).toEqual([...asked].sort());
});
