import { registryRoutes } from '@holdfast/contracts';
import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { newAccount, PASSWORD, storedAccount } from '../support/client.ts';
import { fileOf, tinyBuild, writeBuild } from '../support/releases.ts';
import * as app from './actions.ts';
import { button, field } from './actions.ts';
import { expect, FAILED_REQUEST, SERVER_AWAY, test as base } from './fixtures.ts';

/** A remote whose pages say their name and its version. The second page's words are in a file of their own. */
function notesBuild(name, version) {
  const chunk = fileOf(`"Later ${version}"`);
  const script = `globalThis.ran = ${version};
    globalThis.${name.replaceAll('-', '_')} = { init() {}, async get(module) {
      const isLater = module.endsWith('Later');
      const words = isLater ? await (await fetch('/remotes/${name}/${chunk.name}')).json() : 'Notes ${version}';
      return () => ({ default: () => words });
    } };`;
  const entry = fileOf(script, 'entry.HASH.js');
  return tinyBuild(name, version, {
    entry: `/remotes/${name}/${entry.name}`,
    integrity: entry.integrity,
    files: [entry, chunk],
    modules: ['Page', 'Later'],
    routes: [
      { path: `/${name}`, module: 'Page', title: 'Notes' },
      { path: `/${name}/later`, module: 'Later', title: 'Later' },
    ],
    publicPages: [{ path: `/${name}-public`, module: 'Page', title: 'Notes' }],
  });
}

const test = base.extend({
  /** A remote of this test's own, with release 1 live and release 2 staged for previewers. */
  notes: async ({ stack }, use) => {
    const [name, folder] = [`mf-${crypto.randomUUID().slice(0, 8)}`, tempFolder()];
    async function run(...args) {
      const { code, output } = await stack.command('remote', ...args);
      expect(code, output).toBe(0);
      return output;
    }
    await run('publish', writeBuild(folder, notesBuild(name, 1)));
    await run('publish', writeBuild(folder, notesBuild(name, 2)), '--preview');
    const [code] = /hfp_\w+/.exec(await run('preview', 'invite', name));
    await use({ name, path: `/${name}`, code, run });
    await run('disable', name);
    removeFolder(folder);
  },
});

const expectWords = (page, words) => expect(page.getByRole('main')).toContainText(words);
const banner = (page) => page.getByRole('status').filter({ hasText: 'You are previewing' });
const joinAs = ({ profile }, code) => profile.api(registryRoutes.joinPreview, { body: { code } });

/** Signs in on the form that is showing, with no page load. */
async function signInHere(page, { user }) {
  await page.getByRole('tab', { name: 'Login' }).click();
  await app.fill(page.getByRole('form', { name: 'Login' }), { Username: user.username, Password: PASSWORD });
  await button(page, 'Login').click();
  await expect(button(page, 'Account menu')).toBeVisible();
}

test('a user joins a preview by its code, sees that they have, and leaves it @long', async ({
  page,
  newProfile,
  stack,
  notes,
  complaints,
}) => {
  complaints.allow(FAILED_REQUEST);
  await app.openWith(page, stack, []);
  await page.goto(`/settings/previews?code=${notes.code}#${notes.code}`);
  await expect(page.getByText('You have not joined any.')).toBeVisible();
  await expect(field(page, 'Preview code')).toHaveValue('');
  await field(page, 'Preview code').fill(`${notes.code}0`);
  await button(page, 'Join preview').click();
  await expect(page.getByRole('alert')).toContainText('wrong, or no longer valid');
  await field(page, 'Preview code').fill(notes.code);
  await button(page, 'Join preview').click();
  await expect(banner(page)).toContainText(notes.name);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();

  const visitor = await newProfile();
  await visitor.goto(`${notes.path}-public`);
  await expectWords(visitor, 'Notes 1');
  for (const path of [`${notes.path}-public`, notes.path]) {
    await page.goto(path);
    await expectWords(page, 'Notes 2');
    await expect(banner(page)).toBeVisible();
  }
  await page.goto('/settings');
  await expect(app.link(page, 'Manage previews')).toBeVisible();
  await app.visit(page, notes.path);

  const leave = button(page, `Leave preview of ${notes.name}`);
  await page.route('**/api/previews/leave', (route) => route.abort(), { times: 1 });
  await leave.click();
  await expect(app.toast(page)).toContainText('You have not left the preview');
  await leave.click();
  await expectWords(page, 'Notes 1');
  await expect(banner(page)).toHaveCount(0);
});

test('each user of one browser gets their own release, and none is staged before the vault opens @long', async ({
  page,
  stack,
  notes,
  complaints,
}) => {
  test.slow();
  complaints.allow(FAILED_REQUEST);
  const [member, other] = [await newAccount(stack.url), await newAccount(stack.url)];
  await joinAs(member, notes.code);
  await app.signIn(page, member.user.username, { path: notes.path });
  await expectWords(page, 'Notes 2');

  await app.lock(page);
  await page.reload();
  await expect(field(page, 'Master password')).toBeVisible();
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await app.unlock(page);
  await expectWords(page, 'Notes 2');

  // The tab that signs out drops the preview at once. Another does when it learns who is next.
  const second = await page.context().newPage();
  await second.goto(notes.path);
  await expectWords(second, 'Notes 2');
  await Promise.all([page.waitForEvent('load'), app.signOut(page)]);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await page.close();
  await signInHere(second, other);
  await expectWords(second, 'Notes 1');
  await expect(banner(second)).toHaveCount(0);
});

test('a user in the share gets the release unannounced, or the live one if the server cannot say @long', async ({
  page,
  stack,
  notes,
  complaints,
}) => {
  complaints.allow(FAILED_REQUEST);
  await notes.run('rollout', notes.name, '99');
  const isInShare = async ({ profile }) => (await profile.api(registryRoutes.getUserRegistry, {})).staged.length > 0;
  let device = await storedAccount(stack.url);
  for (let tries = 0; tries < 5 && !(await isInShare(device)); tries++) device = await storedAccount(stack.url);
  await app.resumeAs(page, stack, device, notes.path);
  await expectWords(page, 'Notes 2');
  await expect(banner(page)).toHaveCount(0);

  await page.route('**/api/registry/mine', (route) => route.abort(), { times: 1 });
  await page.reload();
  await expectWords(page, 'Notes 1');
  await page.reload();
  await expectWords(page, 'Notes 2');
  await notes.run('withdraw', notes.name);
  await page.reload();
  await expectWords(page, 'Notes 1');
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('a previewer’s open tab outlasts an outage, and the offline copy is the live release @long', async ({
    page,
    stack,
    notes,
    complaints,
  }) => {
    test.slow();
    complaints.allow(...SERVER_AWAY);
    const { device } = await app.signInWith(page, stack, [{ siteName: 'Bank' }]);
    await expect
      .poll(() => page.evaluate(async () => Boolean(await caches.match('/'))), { timeout: 60_000 })
      .toBe(true);
    await joinAs(device, notes.code);
    const later = notesBuild(notes.name, 2).files[1].name;
    const [prefetched] = await Promise.all([page.waitForResponse(`**/${later}`), page.goto(notes.path)]);
    await prefetched.finished();
    await expectWords(page, 'Notes 2');
    await app.serviceWorkerUpdated(page);
    expect(page.context().serviceWorkers()).toHaveLength(1);

    await stack.stop();
    try {
      await app.visit(page, `${notes.path}/later`);
      await expectWords(page, 'Later 2');
      await page.goto(notes.path);
      await app.unlock(page);
      await expectWords(page, 'Notes 1');
      await expect(banner(page)).toHaveCount(0);
      await app.visit(page, '/vault');
      await expect(app.row(page, 'Bank')).toBeVisible();
    } finally {
      await stack.start(...stack.names);
    }
  });
});
