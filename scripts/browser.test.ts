import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('offline, a missing browser is reported and not downloaded', () => {
  const script = `(await import('${new URL('lib/browser.js', import.meta.url)}')).ensureBrowser()`;
  // With an empty PATH there is no browser, and no program that could fetch one.
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module', '--eval', script], {
    env: { PATH: '', HOLDFAST_OFFLINE: '1' },
    encoding: 'utf8',
  });
  expect(stderr).toMatch(/^No browser was found, and HOLDFAST_OFFLINE rules out downloading one\./);
  expect(status).toBe(1);
});
