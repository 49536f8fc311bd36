// A benchmark: it prints figures, and judges none of them.
import * as app from '../browser/actions.ts';
import { expect, test } from '../browser/fixtures.ts';
import { newAccount, sampleLogins, seed } from '../support/client.ts';

const SIZES = [200, 10_000];
const PAGES = [
  ['Health', 'Password Health', '.health-row h2'],
  ['Vault', 'Password Vault', '.vault-name'],
];

const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(times.length * share)];

/** The time between frames while scrolling 40 px a frame. */
const frameTimes = (page) =>
  page.evaluate(async () => {
    const times = [];
    for (let last = await new Promise(requestAnimationFrame); times.length < 240;) {
      scrollBy(0, 40);
      const now = await new Promise(requestAnimationFrame);
      times.push(now - last);
      last = now;
    }
    scrollTo(0, 0);
    return times;
  });

test('a small vault against a large one', async ({ newProfile, stack, recordingProxy }) => {
  test.setTimeout(600_000);
  const figures = {};
  const note = (what, size, value) => ((figures[what] ??= {})[size] = Math.round(value * 10) / 10);

  for (const size of SIZES) {
    const device = await newAccount(stack.url);
    const ids = await seed(device, sampleLogins(size));
    const page = await newProfile({ baseURL: recordingProxy.url });
    await app.signIn(page, device.user.username);
    await expect(page.getByRole('link', { name: /^Notifications: [1-9]/ })).toBeVisible();

    for (const [name, menuEntry, firstRow] of PAGES) {
      await app.link(page, menuEntry).click();
      await expect(page.locator(firstRow).first()).toBeVisible();
      const frames = await frameTimes(page);
      note(`${name}: frame while scrolling, 95th percentile ms`, size, percentile(frames, 0.95));
    }

    async function measureBytes(what, act) {
      const before = [recordingProxy.sent().length, recordingProxy.received().length];
      await act();
      // Long enough for the health report and the alerts that follow an edit.
      await page.waitForTimeout(3000);
      note(`${what}: bytes sent`, size, recordingProxy.sent().length - before[0]);
      note(`${what}: bytes received`, size, recordingProxy.received().length - before[1]);
    }
    const editing = async (name, password) => {
      await app.chooseAction(page, name, 'Edit');
      await expect(app.dialog(page).getByText('Strength: Strong')).toBeVisible();
      return () => app.saveForm(page, { Password: password });
    };
    await measureBytes('An edit', await editing('Site 1', 'hT7!qv2-Lm9@xRk4'));
    await measureBytes('An edit that clears an alert', await editing('Site 7', 'w4#Ze8!uNb1&cYs6'));
    await device.sync();
    await measureBytes("Another device's edit", () =>
      device.edit(ids[2], { password: 'x9$Lq!72mZp#vR4t' }).then(() => device.sync()),
    );
    await page.close();
  }
  for (const row of Object.values(figures)) row.ratio = Math.round((row[SIZES[1]] / row[SIZES[0]]) * 100) / 100;
  console.table(figures);
});
