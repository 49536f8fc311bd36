/* global document */
import { expect, login, test } from './fixtures.ts';
import { clickIn } from './launch.ts';

const [USERNAME, PASSWORD] = ['ada@example.test', 'tidal-Gravel-93-orbit'];
const email = (more = '') => `<input id="user" autocomplete="username" ${more}>`;
const password = (more = '') => `<input id="pass" type="password" ${more}>`;
const RECORD = 'event.preventDefault(); (window.sent ??= []).push([user.value, pass.value])';
const form = (fields = email() + password(), more = '') =>
  `<form onsubmit="${RECORD}" ${more}><h1>Sign in</h1>${fields}<button>Sign in</button></form>`;
const sentBy = (frame) => frame.evaluate(() => globalThis.sent);
/** Longer than the extension waits for a form's button. */
const afterSubmitting = (frame) => frame.evaluate(() => new Promise((resolve) => setTimeout(resolve, 900)));

const SIGN_INS = {
  'a floating label with a background, and a button over the field': form(
    `${email()}<div style="position: relative; width: 300px">${password('style="width: 100%; height: 48px; margin: 0"')}
    <label for="pass" style="position: absolute; left: 8px; top: 14px; width: 220px; margin: 0; background: white">Password</label>
    <button type="button" style="position: absolute; right: 0; top: 8px; margin: 0">Show</button></div>`,
  ),
  'decorations that take no clicks': `<div style="position: fixed; inset: 0; z-index: -1; background: white; pointer-events: none"></div>
    <div style="opacity: 0; pointer-events: none"><div style="position: fixed; inset: 0; background: white"></div></div>
    <div style="position: fixed; inset: 0; background: linear-gradient(#00f1, transparent); pointer-events: none"></div>${form()}`,
  'read-only until a moment after the focus': form(
    email() + password('readonly onfocus="setTimeout(() => (this.readOnly = false))"'),
  ),
  'a password field that is drawn anew': form(email('oninput="pass.replaceWith(pass.cloneNode())"') + password()),
  'a password field that is disabled at first': form(email('oninput="pass.disabled = false"') + password('disabled')),
  'a page that sends itself': form(email() + password('onchange="form.requestSubmit()"')),
  'a modal that traps the focus': `<body style="pointer-events: none"><div id="modal" style="pointer-events: auto; position: fixed; inset: 40px; background: white">${form()}</div>
    <script>addEventListener('focusin', ({ target }) => modal.contains(target) || user.focus())</script>`,
  'a dialog that fades in': `<style>@keyframes in { from { opacity: 0 } }</style><div style="animation: in 1.5s ease-in">${form()}</div>`,
  'a password field that appears after Next': form(
    `${email()}<button type="button" onclick="pass.style.display = 'block'; this.remove(); last.hidden = false">Next</button>${password('style="display: none"')}`,
  ).replace('<button>', '<button id="last" hidden>'),
  'a zoomed page': `<style>html { zoom: 1.5 }</style>${form()}`,
};

test('fills sign-ins as sites build them, and sends each once @long', async ({ start, sites }) => {
  const extension = await start([login('https://app.test', USERNAME, PASSWORD, { totp: 'JBSWY3DPEHPK3PXP' })]);
  const page = await extension.context.newPage();
  const show = (body) => page.goto(sites.serve('https://app.test/', body));
  async function pick(field = '#user') {
    await page.locator(field).click();
    await clickIn(await extension.overlay(page, 'menu'), USERNAME);
  }
  async function fillFromPopup() {
    return extension.call('fill.item', { tabId: (await extension.tabOf(page)).id, itemId: extension.ids[0] });
  }

  for (const [name, body] of Object.entries(SIGN_INS))
    await test.step(name, async () => {
      await show(body);
      await pick();
      await expect.poll(() => sentBy(page)).toBeDefined();
      await afterSubmitting(page);
      expect(await sentBy(page)).toEqual([[USERNAME, PASSWORD]]);
    });

  for (const [name, body] of Object.entries({
    'another account that cannot be changed': form(email('readonly value="eve@example.test"') + password()),
    'a form that goes to another site': form(undefined, 'action="https://other.test/"'),
  }))
    await test.step(`${name} is not sent`, async () => {
      await show(body);
      await pick('#pass');
      await expect(page.locator('#pass')).toHaveValue(PASSWORD);
      await afterSubmitting(page);
      expect(await sentBy(page)).toBeUndefined();
    });

  await test.step('a frame in a modal with filters, under its close button', async () => {
    sites.serve('https://app.test/inner', form());
    await show(`<div style="position: fixed; inset: 0; backdrop-filter: blur(4px)"><div style="filter: drop-shadow(0 0 8px)">
      <iframe name="inner" src="/inner" width="500" height="400"></iframe>
      <button style="position: absolute; left: 460px; top: 8px">×</button></div></div>`);
    expect(await fillFromPopup()).toBe('filled');
  });

  await test.step('a frame that the user has yet to scroll to', async () => {
    await show('<div style="height: 1000px"></div><iframe src="/inner" width="500" height="400"></iframe>');
    expect(await fillFromPopup()).toBe('filled');
  });

  await test.step('a page that reads from right to left', async () => {
    await show(`<body dir="rtl">${form(email('style="width: 600px"') + password())}`);
    await page.locator('#user').click();
    const menu = await (await (await extension.overlay(page, 'menu')).frameElement()).boundingBox();
    const field = await page.locator('#user').boundingBox();
    expect(menu.x + menu.width).toBeCloseTo(field.x + field.width, 0);
  });

  const code = (more) => `<input class="code" autocomplete="one-time-code" ${more}>`;
  const box = (more) =>
    code(`maxlength="1" oninput="const next = this.nextSibling; next.disabled = false; next.focus()" ${more}`);
  for (const [name, fields] of Object.entries({
    'beside the password': email() + password() + code(''),
    'in boxes that are disabled until reached': box('') + box('disabled').repeat(5),
    'in a clear field over drawn boxes': code('style="color: transparent; background: none; border: 0"'),
  }))
    await test.step(`a code ${name}`, async () => {
      await show(form(fields));
      expect(await fillFromPopup()).toBe('filled');
      const digits = await page.locator('.code').evaluateAll((all) => all.map(({ value }) => value).join(''));
      expect(digits).toMatch(/^\d{6}$/);
    });

  await test.step('a second fill after the first', async () => {
    await show(form());
    for (const count of [1, 2]) {
      await pick('#pass');
      await expect.poll(() => sentBy(page)).toHaveLength(count);
    }
  });

  await test.step('a password that could not be filled is reported', async () => {
    await show(form(email() + password('readonly')));
    await pick();
    await expect((await extension.overlay(page, 'menu')).getByText('Could not fill this in')).toBeVisible();
  });

  await test.step('a page of 10,000 nodes', async () => {
    await show(`<main></main>${form()}`);
    await page.evaluate(() => (document.querySelector('main').innerHTML = '<span></span>'.repeat(10_000)));
    await extension.pressShortcut(page);
    await expect.poll(() => sentBy(page)).toEqual([[USERNAME, PASSWORD]]);
  });
});
