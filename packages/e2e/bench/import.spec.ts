// A benchmark: it prints figures, and judges none of them.
import fs from 'node:fs';
import * as app from '../browser/actions.ts';
import { expect, test } from '../browser/fixtures.ts';
import { sampleLogins } from '../support/client.ts';

const LONG_WAIT = { timeout: 600_000 };

function chromeExport(count) {
  const rows = sampleLogins(count).map(({ siteName, urls, username, password }) =>
    [siteName, urls[0].url, username, password, ''].join(),
  );
  return Buffer.from(['name,url,username,password,note', ...rows].join('\n'));
}

/** Resolves to how long it is from the action until the page has the text. */
async function timed(page, action, text) {
  const start = performance.now();
  await action();
  await page.waitForFunction((wanted) => document.querySelector('.import').textContent.includes(wanted), text, {
    ...LONG_WAIT,
    polling: 20,
  });
  return (performance.now() - start) / 1000;
}

async function importOnce(page, stack, count) {
  const { device } = await app.signInWith(page, stack, [], { path: () => '/vault/import' });
  // On disk, since handing the page a buffer would take the page's own time.
  const file = test.info().outputPath(`${count}.csv`);
  fs.writeFileSync(file, chromeExport(count));
  await app.expectSynced(page);
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((list) =>
      list.getEntries().forEach(({ duration }) => (window.longest = Math.max(window.longest, duration))),
    ).observe({ type: 'longtask' });
  });
  const preview = await timed(
    page,
    () => app.field(page, 'File to import').setInputFiles(file),
    'Check before you import',
  );
  const save = await timed(page, () => page.getByRole('button', { name: /^Import \d/ }).click(), 'Imported ');
  const longest = await page.evaluate(() => window.longest);
  await expect(page.getByText('the server does not have them all')).toHaveCount(0);
  await page.close();
  await device.sync();
  expect((await device.items.list({}, 0, 0)).total).toBe(count);
  console.log(
    `${count} logins: preview ${preview.toFixed(1)} s, saved on the server ${save.toFixed(1)} s, longest task in the page ${longest} ms`,
  );
  return preview + save;
}

test('importing through the browser', async ({ newProfile, stack }) => {
  test.setTimeout(900_000);
  const small = [];
  for (let round = 0; round < 3; round++) small.push(await importOnce(await newProfile(), stack, 10_000));
  const [median, large] = [small.toSorted((a, b) => a - b)[1], await importOnce(await newProfile(), stack, 100_000)];
  console.log(`In all: ${median.toFixed(1)} s and ${large.toFixed(1)} s, ratio ${(large / median).toFixed(1)}`);
});
