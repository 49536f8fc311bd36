// A benchmark: it prints figures, and judges none of them.
/* global document, innerWidth, requestAnimationFrame */
import fs from 'node:fs';
import path from 'node:path';
import { expect, login, SIGN_IN_FORM, test } from '../browser/extension/fixtures.ts';
import { newAccount, sampleLogins, seed } from '../support/client.ts';
import { ROOT } from '../support/stack.ts';
import { repeat } from './timing.ts';

const ROUNDS = 9;
const TARGET = login('https://target.test', 'ada@example.test', 'tidal-Gravel-93-orbit', { totp: 'JBSWY3DPEHPK3PXP' });

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
const rounded = (value) => Math.round(value * 10) / 10;

/** Runs in every frame, on one clock: the page notes the focus, and the menu the first frame that shows the login. */
function installClock() {
  const now = () => performance.timeOrigin + performance.now();
  addEventListener('focusin', () => (globalThis.focusedAt = now()), true);
  if (!location.pathname.endsWith('menu.html')) return;
  (function look() {
    if (innerWidth > 0 && document.body?.textContent.includes('ada@')) globalThis.shownAt = now();
    else requestAnimationFrame(look);
  })();
}

async function timeMenu(extension, page) {
  await page.getByLabel('Email').click();
  const menu = await extension.overlay(page, 'menu');
  await expect.poll(() => menu.evaluate(() => globalThis.shownAt)).toBeDefined();
  return (await menu.evaluate(() => globalThis.shownAt)) - (await page.evaluate(() => globalThis.focusedAt));
}

/** The page's main thread while `act` runs: each task's length, and the time in the extension's scripts, in ms. */
async function trace(context, page, act) {
  const session = await context.newCDPSession(page);
  const events = [];
  session.on('Tracing.dataCollected', ({ value }) => events.push(...value));
  await session.send('Tracing.start', { categories: 'devtools.timeline,disabled-by-default-devtools.timeline' });
  await act();
  const complete = new Promise((resolve) => session.once('Tracing.tracingComplete', resolve));
  await session.send('Tracing.end');
  await complete;
  const isScript = ({ name }) => ['EvaluateScript', 'FunctionCall'].includes(name);
  const own = events.filter(
    (event) => isScript(event) && /content\.js|webauthn\.js|\.mjs/.test(event.args.data?.url ?? ''),
  );
  const tasks = events.filter(({ name, dur }) => name === 'RunTask' && dur);
  const holds = (task) => (event) =>
    event.pid === task.pid && event.tid === task.tid && event.ts >= task.ts && event.ts < task.ts + task.dur;
  return {
    scriptMs: own.reduce((sum, { dur = 0 }) => sum + dur, 0) / 1000,
    longestMs: Math.max(0, ...tasks.filter((task) => own.some(holds(task))).map(({ dur }) => dur)) / 1000,
  };
}

const BUSY_PAGE = `${SIGN_IN_FORM.replace('<form', '<form onsubmit="return false"')}<div id="feed"></div><script>
  const card = () => Object.assign(document.createElement('div'), { innerHTML: '<p><b>Name</b> <a href="#">link</a></p>'.repeat(3), style: 'content-visibility: auto; height: 90px' });
  feed.append(...Array.from({ length: 1000 }, card));
  setInterval(() => { for (let count = 0; count < 10; count += 1) { feed.firstChild.remove(); feed.append(card()); } }, 50);
</script>`;

test('the extension, with a small vault and a large one', async ({ launch, stack, sites }) => {
  test.setTimeout(900_000);
  const figures = {};
  const extension = await launch();
  await extension.context.addInitScript(installClock);
  const page = await extension.context.newPage();
  const settle = (ms = 1500) => page.waitForTimeout(ms);
  const form = sites.serve('https://target.test/login', SIGN_IN_FORM);
  const empty = sites.serve('https://target.test/news', `<p>${'News. '.repeat(500)}</p>`);

  for (const size of [100, 10_000]) {
    const note = (what, value) => ((figures[what] ??= {})[size] = rounded(value));
    const device = await newAccount(stack.url);
    await seed(device, [...sampleLogins(size - 1), TARGET]);
    await extension.signIn(stack.url, device.user.username);
    await settle(8000);

    const menuAfter = (prepare) =>
      repeat(ROUNDS, async () => {
        await prepare();
        return timeMenu(extension, page);
      });
    const showForm = () => page.goto(form).then(() => settle());
    note('Menu, ms from the focus', median(await menuAfter(showForm)));
    note('Menu, when the worker must wake', median(await menuAfter(() => showForm().then(extension.endWorker))));
    note(
      'Menu, on a form that has just appeared',
      median(
        await menuAfter(async () => {
          await page.goto(empty).then(() => settle());
          await page.evaluate((markup) => (document.body.innerHTML = markup), SIGN_IN_FORM);
        }),
      ),
    );

    const loads = await repeat(ROUNDS, () =>
      trace(extension.context, page, () => page.goto(empty).then(() => settle(500))),
    );
    note('A page with no form: ms in our scripts', median(loads.map(({ scriptMs }) => scriptMs)));

    await page.goto(sites.serve('https://target.test/busy', BUSY_PAGE));
    await settle();
    note('A busy page: elements', await page.evaluate(() => document.querySelectorAll('*').length));
    const busy = await trace(extension.context, page, async () => {
      await page.getByLabel('Email').click();
      await (await extension.overlay(page, 'menu')).getByRole('button', { name: 'ada@' }).click();
      await expect(page.getByLabel('Password')).toHaveValue(TARGET.password);
      // It now looks out for the code's step.
      await settle(3000);
      await extension.pressShortcut(page);
      await settle();
      await page.getByLabel('Password').pressSequentially('more typing', { delay: 50 });
    });
    note('A busy page: longest task with our code in it, ms', busy.longestMs);
    await extension.call('session.signOut', { evenIfUnsent: true });
  }

  const sizeOf = (file) => fs.statSync(path.join(ROOT, 'extension/dist/chromium', file)).size / 1000;
  console.table(figures);
  console.log(`A page with no form runs ${rounded(sizeOf('content.js') + sizeOf('webauthn.js'))} kB of script.`);
  console.log(`One with a form runs ${rounded(sizeOf('content/forms.mjs'))} kB more.`);
});
