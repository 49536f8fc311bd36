import { createHash } from 'node:crypto';
import { expectAccessible } from './accessibility.ts';
import * as app from './actions.ts';
import { button, heading, link } from './actions.ts';
import { expect, FAILED_REQUEST, test } from './fixtures.ts';
import { tab } from './page-parts.ts';

const ENTRY = '/remotes/mf-notes/entry.js';
const ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="M12 2 22 22H2z"/></svg>';

/** A remote that no build of the shell has seen. Each module says its name, and three do more. */
const CODE = `{
  let scope;
  const shared = async (name) => (await Object.values(scope[name])[0].get())();
  globalThis.mf_notes = {
    init: (given) => void (scope = given),
    async get(name) {
      const { usePlatform, useVisitor } = await shared('@holdfast/platform');
      const views = {
        './Panel': () => 'Notes of ' + usePlatform().user.username,
        './Help': () => 'Read while ' + useVisitor().session,
        './NeedsPlatform': () => usePlatform().user.username,
      };
      return () => ({ default: views[name] ?? (() => 'Drawn by ' + name.slice(2)) });
    },
  };
}`;

async function changeRegistry(page, change) {
  await page.route('**/api/registry', async (route) => {
    await route.fulfill({ json: { remotes: change((await (await route.fetch()).json()).remotes) } });
  });
}

async function addRemote(page, slots) {
  await page.route(`**${ENTRY}`, (route) => route.fulfill({ contentType: 'text/javascript', body: CODE }));
  const integrity = `sha384-${createHash('sha384').update(CODE).digest('base64')}`;
  const requires = { platform: '^1.7.0', ui: '^1.7.0' };
  const remote = { name: 'mf-notes', entry: ENTRY, integrity, requires, routes: [], menu: [], widgets: [], ...slots };
  await changeRegistry(page, (remotes) => [...remotes, remote]);
}

const topics = (page) => page.getByRole('tabpanel').getByRole('heading', { level: 2 });
const questions = (page) => page.getByRole('main').getByRole('heading', { name: /\?$/ }).getByRole('button');

test('a remote adds settings panels, by plan, and a broken one costs only its own', async ({
  page,
  stack,
  complaints,
}) => {
  complaints.allow(FAILED_REQUEST, /mf.notes/);
  await addRemote(page, {
    settings: [
      { tab: 'general', module: 'Panel', title: 'Notes', order: 35 },
      { tab: 'general', module: 'Gated', title: 'Gated', order: 36, feature: 'vpn' },
      { tab: 'gated', module: 'Gated', title: 'Gated', order: 1, feature: 'vpn' },
      { tab: 'notebooks', tabLabel: 'Notebooks', module: 'Covers', title: 'Covers', order: 1 },
    ],
  });
  await page.route(`**${ENTRY}`, (route) => route.abort(), { times: 1 });
  const { device } = await app.openWith(page, stack, [], { plan: 'premium', path: () => '/settings' });
  const panel = page.getByRole('region', { name: 'Notes', exact: true });
  await expect(panel).toContainText('Notes is unavailable');
  await expect(heading(page, 'Theme')).toBeVisible();
  await button(panel, 'Retry').click();
  await expect(panel).toContainText(`Notes of ${device.user.username}`);
  await expect(topics(page)).toHaveText([/Subscription/, 'Notifications', /./, 'Notes', 'Preferences']);
  await expect(page.getByRole('tab')).toHaveText(['General', 'Security', 'Devices', 'Activity', 'Notebooks']);
  await tab(page, 'Notebooks').click();
  await expect(page).toHaveURL('/settings/notebooks');
  await page.reload();
  await expect(page.getByText('Drawn by Covers')).toBeVisible();
});

test('the remotes’ help stands in order among the shell’s, signed out', async ({ page }) => {
  await page.goto('/documentation?tab=security');
  await expect(topics(page)).toHaveText([
    'How your vault is encrypted',
    'Password health',
    'Checking for leaks',
    'Dark web monitoring',
    'Email accounts',
    'Social media accounts',
    'Anti-virus',
    'VPN',
    'Backups against ransomware',
    'Alerts',
    'Second factors',
  ]);
  await tab(page, 'Password Vault').click();
  await expect(topics(page)).toHaveText([
    'Adding and editing',
    'Attaching files',
    'Searching and sorting',
    'Sharing, moving and copying',
    'Filling and saving on sites',
    'Revealing and copying',
    'Generating a password',
    'Deleting',
    'Importing',
    'Exporting',
    'Pairing with someone',
    'Keeping a vault together',
    'Sending a link',
  ]);
  await tab(page, 'Recovery').click();
  await expect(topics(page)).toHaveText([
    'Your recovery kit',
    'If you forget your master password',
    'If someone else got in',
    'If something happens to you',
    'If you forget the password for a site',
    'Temporary passwords',
  ]);
});

test('a remote adds a tab of help and a question, which never have the platform @long', async ({
  page,
  stack,
  complaints,
}) => {
  complaints.allow(/Remotes run only inside the shell/);
  await addRemote(page, {
    help: [
      { tab: 'notes', tabLabel: 'Notes', module: 'Help', title: 'Help on notes', order: 1 },
      { tab: 'notes', module: 'NeedsPlatform', title: 'More help', order: 2 },
    ],
    faq: [{ module: 'Answer', title: 'Are notes encrypted?', order: 15 }],
  });
  await page.goto('/faq');
  await expect(questions(page)).toHaveCount(7);
  await questions(page).nth(1).click();
  await expect(page.getByRole('region', { name: 'Are notes encrypted?' })).toHaveText('Drawn by Answer');
  await page.goto('/documentation?tab=notes');
  await expect(page.getByRole('tabpanel')).toContainText(/Read while signed-out.*More help is unavailable/);
  await app.openWith(page, stack, [], { path: () => '/documentation?tab=notes' });
  await expect(page.getByRole('tabpanel')).toContainText(/Read while unlocked.*More help is unavailable/);
});

test('help goes on without a remote or the registry, and Retry brings the rest @long', async ({ page, complaints }) => {
  complaints.allow(FAILED_REQUEST, /mf.social/);
  await page.route('**/api/registry', (route) => route.abort(), { times: 1 });
  await page.route('**/remotes/mf-social/entry.*.js', (route) => route.abort(), { times: 1 });
  await page.goto('/documentation?tab=security');
  await expect(page.getByText('Some help is unavailable')).toBeVisible();
  await expect(topics(page)).toHaveText(['How your vault is encrypted', 'Second factors']);
  await button(page, 'Retry').click();
  await expect(page.getByText('Help on social media accounts is unavailable')).toBeVisible();
  await expect(topics(page)).toHaveCount(10);
  await expectAccessible(page);
  await button(page, 'Retry').click();
  await expect(heading(page, 'Social media accounts')).toBeVisible();
});

test('a release that has no help leaves no empty tab and no error @long', async ({ page }) => {
  await changeRegistry(page, (remotes) => remotes.map((remote) => ({ ...remote, help: undefined, faq: undefined })));
  await page.goto('/documentation?tab=password-vault');
  await expect(topics(page)).toHaveText(['Filling and saving on sites', 'Exporting']);
  await expect(page.getByRole('tab')).toHaveCount(6);
  await page.goto('/faq');
  await expect(questions(page)).toHaveCount(3);
});

test('a remote adds an icon, a notice, a dashboard button, a page to search and scan data @long', async ({
  page,
  stack,
}) => {
  const icon = `data:image/svg+xml;base64,${btoa(ICON)}`;
  await addRemote(page, {
    routes: [{ path: '/notes', module: 'NotesPage', title: 'Notes' }],
    menu: [{ path: '/notes', label: 'Notes', icon, order: 60 }],
    notices: [{ module: 'Reminder', title: 'reminders', order: 1 }],
    dashboardActions: [{ path: '/notes', label: 'Write a note', icon, order: 1 }],
    searchPages: [{ path: '/notes' }],
    scanData: [{ path: '/api/notes/data', label: 'Scanned notes' }],
  });
  const asked = [];
  await page.route('**/api/notes/data', (route) => {
    asked.push(route.request().method());
    return route.fulfill({ json: asked.length > 1 ? { success: true } : {} });
  });
  await app.openWith(page, stack, [], { path: () => '/' });
  await expect(page.getByRole('main')).toContainText('Drawn by Reminder');
  await expect(link(page, 'Notes').locator('.lucide > span')).toHaveCSS('mask-image', `url("${icon}")`);
  await link(page, 'Write a note').click();
  await expect(page.getByRole('main')).toContainText('Drawn by NotesPage');
  await page.getByLabel('Search passwords').pressSequentially('milk');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/notes');

  await app.visit(page, '/settings/security');
  await button(page, 'Delete scan data').click();
  await expect(app.dialog(page)).toContainText('Scanned notes');
  await button(app.dialog(page), 'Delete').click();
  await expect(app.dialog(page)).toContainText('Not confirmed as deleted: Scanned notes.');
  await button(app.dialog(page), 'Delete').click();
  await expect(app.toast(page)).toContainText('Scan data deleted');
  expect(asked).toEqual(['DELETE', 'DELETE']);
});

test('scan data is deleted without the registry, and what stays is named @long', async ({
  page,
  stack,
  complaints,
}) => {
  complaints.allow(FAILED_REQUEST);
  await page.route('**/api/registry', (route) => route.abort());
  await page.route('**/api/registry/scan-data', async (route) => {
    await route.fulfill({ json: { ...(await (await route.fetch()).json()), leftOut: ['mf-notes'] } });
  });
  await page.route('**/api/registry/scan-data', (route) => route.abort(), { times: 1 });
  await app.openWith(page, stack, [], { path: () => '/settings/security' });
  await button(page, 'Delete scan data').click();
  await expect(app.dialog(page)).toContainText('The server cannot be reached.');
  await expect(button(app.dialog(page), 'Delete')).toBeDisabled();
  await button(app.dialog(page), 'Retry').click();
  await expect(app.dialog(page)).toContainText(/Social media accounts.*Any data of mf-notes stays/);
  const deletion = page.waitForResponse('**/api/social-media/data');
  await button(app.dialog(page), 'Delete').click();
  expect((await deletion).status()).toBe(200);
  await expect(app.toast(page)).toContainText(/Some scan data deleted.*mf-notes stays/);
});
