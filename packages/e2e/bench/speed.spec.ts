// A benchmark: it prints figures, and judges none of them.
import { setTimeout as sleep } from 'node:timers/promises';
import * as app from '../browser/actions.ts';
import { expect, test } from '../browser/fixtures.ts';
import { newAccount, PASSWORD, sampleLogins, seed } from '../support/client.ts';
import { floorMs, keepassxcMs } from './references.ts';
import { installClock, repeat, timeUntil } from './timing.ts';
import { median, processorMs, residentMb } from './usage.ts';

const SIZES = process.env.HOLDFAST_BENCH_SIZES?.split(',').map(Number) ?? [1000, 10_000, 100_000];
const ROW = '.vault-name';
// V8 hands back what a burst of work has left behind once it has been idle for a while.
const IDLE_MS = 30_000;

async function processesOf(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return processInfo;
}

test('signing in, unlocking, reloading, searching and syncing', async ({
  browser,
  newProfile,
  stack,
  recordingProxy,
}) => {
  test.setTimeout(3_000_000);
  const figures = {};

  /** So that what one step leaves running is not counted against the next. */
  async function untilQuiet() {
    const pids = [(await processesOf(browser)).find(({ type }) => type === 'browser').id, stack.running.everything.pid];
    const used = () => pids.reduce((sum, pid) => sum + processorMs(pid), 0);
    for (let calm = 0, before = used(); calm < 3; before = used())
      calm = (await sleep(400), used() - before < 60) ? calm + 1 : 0;
  }

  async function atLogin(username, options) {
    const page = await newProfile(options);
    await page.context().addInitScript(installClock);
    await page.goto('/vault');
    await page.getByRole('tab', { name: 'Login' }).click();
    await app.fill(page.getByRole('form', { name: 'Login' }), { Username: username, Password: PASSWORD });
    await untilQuiet();
    return page;
  }

  const untilSynced = (page) => app.button(page, 'Sync status: Synced').waitFor({ timeout: 120_000 });

  async function tabMb() {
    const tabs = (await processesOf(browser)).filter(({ type }) => type === 'renderer');
    return Math.max(...tabs.map(({ id }) => residentMb(id)));
  }

  for (const size of SIZES) {
    const note = (what, value) => ((figures[what] ??= {})[size] = Number(value.toPrecision(3)));
    const [rounds, logins, device] = [size > 10_000 ? 3 : 5, sampleLogins(size), await newAccount(stack.url)];
    await seed(device, logins);
    await device.health.report();
    await untilQuiet();
    const blank = await newProfile();
    const [floor, peer] = [await floorMs(blank), await keepassxcMs(logins, rounds)];
    await blank.context().close();
    note('Argon2id, the floor: ms', floor);
    note('keepassxc-cli: ms', peer);

    let page;
    const signIn = median(
      await repeat(rounds, async () => {
        await page?.context().close();
        page = await atLogin(device.user.username);
        return timeUntil(page, [ROW], () => app.button(page, 'Login').click());
      }),
    );
    note('Sign-in: ms', signIn);
    note('Sign-in: times the floor', signIn / floor);
    note('Sign-in: times keepassxc-cli', signIn / peer);
    await untilSynced(page);
    note('Sign-in, until every record is checked: ms', await page.evaluate(() => Date.now() - window.actedAt));
    await expect
      .poll(() => page.evaluate(async () => Boolean(await caches.match('/'))), { timeout: 120_000 })
      .toBe(true);
    await untilQuiet();
    note('The tab after sign-in: resident MB', await tabMb());
    await sleep(IDLE_MS);
    note('The tab after 30 idle seconds: resident MB', await tabMb());

    const unlock = median(
      await repeat(rounds, async () => {
        await app.lock(page);
        await app.field(page, 'Master password').fill(PASSWORD);
        await untilQuiet();
        const took = await timeUntil(page, [ROW], () => app.button(page, 'Unlock').click());
        return untilQuiet().then(() => took);
      }),
    );
    note('Unlock: ms', unlock);
    note('Unlock: times the floor', unlock / floor);

    const reloads = await repeat(rounds, async () => {
      await page.reload();
      const took = await page.evaluate(() => window.firstRowMs);
      return untilQuiet().then(() => took);
    });
    note('Reload: ms', median(reloads));
    note('Reload: times the floor', median(reloads) / floor);

    const box = app.field(page, 'Search passwords');
    const searches = await repeat(41, (round) => {
      const term = `site ${1 + (round % 9)}`;
      return timeUntil(page, [ROW, term], () => box.fill(term));
    });
    note('Search: ms', median(searches));
    await box.fill('');

    const second = await atLogin(device.user.username, { baseURL: recordingProxy.url });
    await timeUntil(second, [ROW], () => app.button(second, 'Login').click());
    await untilSynced(second);
    await sleep(3000);
    const edits = await repeat(rounds, async (round) => {
      await app.chooseAction(page, 'Site 0', 'Edit');
      await app.fill(app.dialog(page), { Username: `edit${round}` });
      await untilQuiet();
      const before = recordingProxy.received().length;
      const save = () => app.button(app.dialog(page), 'Save').click();
      const ms = await timeUntil(second, ['.vault-username', `edit${round}`], save, page);
      await untilQuiet();
      return { ms, bytes: recordingProxy.received().length - before };
    });
    note('An edit, until a second device shows it: ms', median(edits.map(({ ms }) => ms)));
    note('An edit: bytes to that device', median(edits.map(({ bytes }) => bytes)));
    for (const each of [page, second]) await each.context().close();
  }
  console.table(figures);
});

test('JavaScript to the sign-in page', async ({ page }) => {
  // The worker's own script loads behind the page, and its chunks are in its own timeline.
  const workers = [];
  page.on('worker', (worker) => workers.push(worker.url()));
  await page.goto('/');
  await expect(app.button(page, 'Create Account & Subscribe')).toBeVisible();
  await page.waitForLoadState('networkidle');
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map((entry) => entry.toJSON()));
  const scripts = loaded.filter(({ name }) => name.endsWith('.js') && !workers.includes(name));
  console.table({ 'Compressed kB': Math.round(scripts.reduce((sum, each) => sum + each.encodedBodySize, 0) / 1000) });
});
