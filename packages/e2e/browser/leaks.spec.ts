import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { itemSchema } from '@holdfast/vault-core';
import * as z from 'zod';
import { signInElsewhere } from '../support/client.ts';
import { filesIn, hasMarker, MARKER } from '../support/marker.ts';
import { startStack } from '../support/stack.ts';
import { startRecordingProxy } from '../support/recording-proxy.ts';
import * as app from './actions.ts';
import { expect, FAILED_REQUEST, test } from './fixtures.ts';

const MASTER = `Master ${MARKER} 1`;

/** The marker in every text field that an item can have, so that fields added later are covered too. */
function marked(schema, name = '') {
  if (schema.type === 'object' && !schema.properties)
    return { [`key ${MARKER}`]: marked(schema.additionalProperties, name) };
  if (schema.type === 'object')
    return Object.fromEntries(Object.entries(schema.properties).map(([key, field]) => [key, marked(field, key)]));
  if (schema.type === 'array') return [marked(schema.items, name)];
  if (schema.format === 'date-time') return name === 'deletedAt' ? undefined : new Date().toISOString();
  return schema.type === 'string' ? `${name} ${MARKER}` : undefined;
}

const readPage = (page) =>
  page.evaluate(() => {
    const typed = [...document.querySelectorAll('input, textarea')].map(({ value }) => value);
    return JSON.stringify([document.documentElement.outerHTML, typed, location.href, history.state]);
  });

/** Uses every part of the vault with marked text, and resolves to the locations where the marker can then be found. */
async function findMarker({ playwright, launchOptions, mode, complaints }, { settings, contact, meddle }) {
  const stack = await startStack(mode, settings);
  const [recordingProxy, profile] = [await startRecordingProxy(stack.port), tempFolder()];
  const context = await playwright.chromium.launchPersistentContext(profile, {
    ...launchOptions,
    baseURL: recordingProxy.url,
  });
  try {
    complaints.allow(FAILED_REQUEST);
    await complaints.watch(context);
    const page = await context.newPage();
    const username = await app.register(page, { password: MASTER, more: contact });
    const elsewhere = await signInElsewhere(recordingProxy.url, username, MASTER);
    const everyField = { ...marked(z.toJSONSchema(itemSchema)), type: 'login' };
    await elsewhere.items.add(everyField);
    await elsewhere.sync();

    const form = (when) =>
      Object.fromEntries(['Site Name', 'Username', 'Password', 'Notes'].map((label) => [label, `${when} ${MARKER}`]));
    await page.getByPlaceholder('Search passwords...').pressSequentially(MARKER);
    await app.addLogin(page, { ...form('Added'), 'Site URL': `${MARKER}.example` });
    await app.field(page, 'Show').selectOption(`Tag: ${everyField.tags[0]}`);
    await app.chooseAction(page, everyField.siteName, 'Edit');
    await app.fill(app.dialog(page), form('Edited'));
    // Chromium writes a page's form state to disk only after a few seconds.
    await page.waitForTimeout(4000);
    await app.saveForm(page, {});
    await app.field(page, 'Show').selectOption('All items');
    await app.chooseAction(page, `Added ${MARKER}`, 'Delete');
    await app.button(app.dialog(page), 'Delete').click();
    await app.expectSynced(page);
    await page.reload();
    await app.lock(page);
    await app.unlock(page, MASTER);

    // Health, its alerts, a temporary password and a look-up all call the server about marked items.
    await app.addLogin(page, { ...form('Twin'), Password: `Edited ${MARKER}` });
    await app.chooseAction(page, `Twin ${MARKER}`, 'Generate Temporary Password');
    await app.button(app.dialog(page), 'Generate').click();
    await app.button(page, 'Done').click();
    await page.goto('/recovery');
    await app.fill(page, { 'Site Name': `Twin ${MARKER}`, 'Username / Email': `Twin ${MARKER}` });
    await app.button(page, 'Recover Password').click();
    await expect(app.button(page, 'Recover Another Password')).toBeVisible();
    await page.goto('/alerts');
    await expect(page.getByRole('listitem').filter({ hasText: `Twin ${MARKER}` })).toHaveCount(2);
    await page.goto('/vault');
    await app.expectSynced(page);

    // One tab has a secret revealed. The other has a search, an unsent save and a half-filled form.
    const second = await context.newPage();
    await second.goto('/vault');
    await app.button(second, `Open Edited ${MARKER}`).click();
    await app.button(second, 'Reveal Password').click();
    await app.button(second, 'Copy Password').click();
    await expect(app.toast(second)).toContainText('Password Copied');
    await page.bringToFront();
    await app.field(page, 'Search passwords').fill(MARKER);
    for (const each of [page, second]) await app.expectLoaded(each);
    recordingProxy.disconnect();
    await app.addLogin(page, form('Unsent'));
    await app.button(page, 'Add Password').click();
    await app.fill(app.dialog(page), form('Abandoned'));
    for (const tab of [page, second]) expect(await readPage(tab)).toContain(MARKER);
    await meddle?.(page);
    const storageWhileOpen = await app.readStorage(page);
    expect(storageWhileOpen.stores.queue).toHaveLength(1);

    await app.button(page, 'Lock vault').dispatchEvent('click');
    for (const tab of [page, second]) await expect(app.heading(tab, 'Your vault is locked')).toBeVisible();
    const locations = {
      requests: recordingProxy.sent(),
      answers: recordingProxy.received(),
      'page after a lock': (await readPage(page)) + (await readPage(second)),
      'browser storage': JSON.stringify([storageWhileOpen, await app.readStorage(page), await context.cookies()]),
    };
    await context.close();
    locations['browser profile on disk'] = filesIn(profile);
    locations['database rows'] = JSON.stringify(await stack.stopAndReadRows());
    locations['database files'] = filesIn(stack.postgres?.folder ?? stack.dataDir);
    locations.logs = stack.logs();

    expect(locations.requests.toString()).toMatch(/PUT \/api\/vault/);
    expect(locations['database rows']).toContain('vault.records');
    expect(locations.logs).toContain('/api/vault/:id');
    return Object.keys(locations).filter((name) => hasMarker(locations[name]));
  } finally {
    await context.close();
    await recordingProxy.close();
    await stack.remove();
    removeFolder(profile);
  }
}

test('the master password and item fields leak nowhere @both-ways', async ({
  playwright,
  launchOptions,
  mode,
  complaints,
}) => {
  expect(await findMarker({ playwright, launchOptions, mode, complaints }, {})).toEqual([]);
});

test('the same search finds a marker that does leak, in every place @both-ways @long', async ({
  playwright,
  launchOptions,
  mode,
  complaints,
}) => {
  const leaks = {
    // The server prints its address, and is meant to be told the user's name.
    settings: { PUBLIC_URL: `http://${MARKER}.localhost` },
    contact: { 'Full Name (optional)': Buffer.from(`x${MARKER}`).toString('base64') },
    meddle: (page) =>
      page.evaluate(async (text) => {
        document.body.append(Object.assign(document.createElement('textarea'), { value: text, hidden: true }));
        const opening = indexedDB.open('leak');
        opening.onupgradeneeded = () => opening.result.createObjectStore('leak').put(new TextEncoder().encode(text), 1);
        await new Promise((resolve) => (opening.onsuccess = resolve));
      }, MARKER),
  };
  expect(await findMarker({ playwright, launchOptions, mode, complaints }, leaks)).toEqual([
    'requests',
    'answers',
    'page after a lock',
    'browser storage',
    'browser profile on disk',
    'database rows',
    'database files',
    'logs',
  ]);
});
