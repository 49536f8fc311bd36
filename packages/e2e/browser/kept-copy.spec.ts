import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { tinyBuild, writeBuild } from '../support/releases.ts';
import * as app from './actions.ts';
import { expect, SERVER_AWAY, test } from './fixtures.ts';

test.use({ serviceWorkers: 'allow' });

/** Runs in the page, and leaves behind all that a release's code could: a script, its hash, a page and a registry. */
async function overwriteCopy({ workerUrl, releasedUrl }) {
  const cache = await caches.open('holdfast-app');
  const put = (path, text, type) => cache.put(path, new Response(text, { headers: { 'content-type': type } }));
  const script = 'throw new Error("The planted script ran.")';
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-384', new TextEncoder().encode(script)));
  const integrity = `sha384-${btoa(String.fromCharCode(...hash))}`;
  const listing = await (await fetch('/api/registry/files')).json();
  const worker = new URL(workerUrl).pathname;
  const files = listing.files.map((file) => (file.path === worker ? { ...file, integrity } : file));
  await put(worker, script, 'text/javascript');
  await put('/assets/unlisted.js', script, 'text/javascript');
  await put('/api/registry/files', JSON.stringify({ ...listing, files }), 'application/json');
  await put('/api/registry', JSON.stringify({ remotes: [] }), 'application/json');
  await put('/', '<h1>The planted page</h1>', 'text/html');

  // A true file, without the policy that its headers carry.
  const stripped = files.find(({ path }) => path !== worker && path.endsWith('.js')).path;
  await put(stripped, await (await fetch(stripped)).text(), 'text/javascript');

  await fetch(releasedUrl);
  const url = trustedTypes.createPolicy('holdfast', { createScriptURL: (text) => text }).createScriptURL(releasedUrl);
  const registration = await navigator.serviceWorker.register(url, { updateViaCache: 'all' }).catch(({ name }) => name);
  return { stripped, registration };
}

test('nothing that a release’s code leaves in the browser outlives its rollback @long', async ({
  page,
  stack,
  complaints,
}) => {
  test.slow();
  complaints.allow(...SERVER_AWAY, /Service-Worker-Allowed/);
  const folder = tempFolder();
  const build = tinyBuild('mf-withdrawn');
  expect((await stack.command('remote', 'publish', writeBuild(folder, build))).code).toBe(0);
  removeFolder(folder);
  await app.signInWith(page, stack, [{ siteName: 'Bank' }]);
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match('/'))), { timeout: 60_000 }).toBe(true);
  const workerUrl = page.workers()[0].url();
  const plant = () => page.evaluate(overwriteCopy, { workerUrl, releasedUrl: build.entry });
  const ask = (path) =>
    page.evaluate(async (url) => {
      const answer = await fetch(url);
      return {
        status: answer.status,
        policy: answer.headers.get('content-security-policy'),
        text: await answer.text(),
      };
    }, path);

  const { stripped, registration } = await plant();
  expect((await ask(workerUrl)).text).not.toContain('planted');
  expect((await ask('/assets/unlisted.js')).status).toBe(404);
  expect((await ask(stripped)).policy).toContain("connect-src 'self';");
  expect(registration).toBe('SecurityError');

  await plant();
  expect((await stack.command('remote', 'disable', build.name)).code).toBe(0);
  const [next] = await Promise.all([page.context().waitForEvent('serviceworker'), page.reload()]);
  await expect(app.row(page, 'Bank')).toBeVisible();

  // A tab of that release which is still open can write again.
  await page.evaluate(
    async (remote) => (await caches.open('holdfast-app')).put('/api/registry', Response.json({ remotes: [remote] })),
    build,
  );
  await page.evaluate(async () => (await caches.open('holdfast-app')).put('/', new Response('The planted page')));
  // Under Playwright's debugger, a page load during the hand-over between two service workers can hang.
  await page.goto('about:blank');
  await expect.poll(() => next.evaluate(() => self.serviceWorker.state), { timeout: 60_000 }).toBe('activated');
  await stack.stop();
  try {
    await page.goto('/vault');
    await app.unlock(page);
    await expect(app.row(page, 'Bank')).toBeVisible();
    expect((await ask('/api/registry')).text).not.toContain(build.name);
  } finally {
    await stack.start(...stack.names);
  }
});
