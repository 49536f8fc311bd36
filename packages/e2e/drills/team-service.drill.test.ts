// Follows docs/developer/services.md from the packed package. Each test goes on from the one before.
import fs from 'node:fs';
import path from 'node:path';
import { freePort, launch, query, startNats, startPostgres } from '@holdfast/service-kit/testing';
import { chromium, expect as baseExpect } from '@playwright/test';
import { afterAll, beforeAll, expect, it } from 'vitest';
import * as app from '../browser/actions.ts';
import { guideBlocks, guideCommands } from '../outside/guide.ts';
import { openOutside } from '../outside/package.ts';
import { cleanEnvironment } from '../support/checkout.ts';
import { ROOT } from '../support/stack.ts';

const SLOW = { timeout: 600_000 };
const GUIDE = 'services.md';
const expectPage = baseExpect.configure({ timeout: 60_000 });
const replicas = [];
let outside, postgres, nats, server, browser, page, cwd, ports, teamEnv, shellAtFirst;

beforeAll(async () => {
  [outside, postgres, nats] = [await openOutside(), await startPostgres(), await startNats()];
  [server, browser] = await Promise.all([
    outside.startServer({ DATABASE_URL: postgres.url, NATS_URL: nats.url }),
    chromium.launch({ executablePath: process.env.HOLDFAST_TEST_BROWSER }),
    outside.run(guideCommands('Creating one', GUIDE).join('\n')),
  ]);
  cwd = path.join(outside.top, 'mf-notes');
  ports = [await freePort(), await freePort()];
  page = await browser.newPage({ baseURL: server.url });
  shellAtFirst = await shellScripts();
}, 900_000);
afterAll(async () => {
  await Promise.all([browser?.close(), outside?.remove()]);
  await Promise.all([postgres?.stop(), nats?.stop()]);
});

const shellScripts = async () => (await (await fetch(server.url)).text()).match(/\/assets\/[^"]+\.js/g);
const team = (script) => outside.run(script, { cwd, env: teamEnv });
const panel = (name) => page.getByRole('region', { name, exact: true });
const statusOf = (url) => page.evaluate(async (url) => (await fetch(url)).status, url);

function edit(file, from, to) {
  const text = fs.readFileSync(path.join(cwd, file), 'utf8');
  expect(text).toContain(from);
  fs.writeFileSync(path.join(cwd, file), text.replace(from, to));
}

async function startReplica(index, script = 'npm start') {
  const env = { ...teamEnv, PORT: String(ports[index]) };
  replicas[index] = await outside.start(script, { cwd, env }).waitFor(/The notes service is running/);
}

async function addNote(text) {
  await app.field(page, 'New note').fill(text);
  await app.button(page, 'Add note').click();
}

it('admits the service once, publishes its remote, stores a note and raises an alert', SLOW, async () => {
  const [admit, start] = guideCommands('Running it', GUIDE);
  const addresses = ports.map((port) => `http://127.0.0.1:${port}`).join(' --address ');
  const granted = await server.operator(`${admit.replace('http://127.0.0.1:3200', addresses)}
    echo $HOLDFAST_SERVICE_TOKEN; holdfast remote token add mf-notes; holdfast server add-schema notes`);
  teamEnv = {
    HOLDFAST_DATA_DIR: path.join(outside.top, 'team data'),
    HOLDFAST_SERVER_URL: server.url,
    HOLDFAST_SERVICE_TOKEN: /hft_\S+/.exec(granted)[0],
    HOLDFAST_RELEASE_TOKEN: /hfr_\S+/.exec(granted)[0],
    DATABASE_URL: /postgres:\/\/\S+/.exec(granted)[0],
  };
  await startReplica(0, start);
  expect(await team('holdfast remote publish .')).toContain('mf-notes serves release 1.');

  await app.openWith(page, server, [{ siteName: 'Bank' }], { path: () => '/notes' });
  await page.getByRole('checkbox', { name: 'Flag it in my alerts' }).check();
  await addNote('Renew the passport\nBefore <b>June</b>');
  await expectPage(panel('Your notes')).toContainText('Before <b>June</b>');
  expect(await query(postgres.url, 'select is_flagged from team_notes.notes')).toEqual([{ is_flagged: true }]);
  await page.goto('/alerts');
  await expectPage(page.getByRole('main')).toContainText('Flagged note');
});

it('gives the service’s role nothing of Holdfast’s', async () => {
  const views = ['vault.records', 'account.existing_users', 'gateway.team_services'];
  for (const statement of [
    ...views.map((name) => `select from ${name}`),
    'create schema more',
    'create table public.t ()',
  ])
    await expect(query(teamEnv.DATABASE_URL, statement), statement).rejects.toThrow('permission denied');
});

it('adds an endpoint, and serves it while the earlier build still runs', SLOW, async () => {
  expect(await statusOf('/api/notes/count')).toBe(404);
  await team('cp service/dist/main.js service/dist/first.js');
  const [route, handler] = guideBlocks('Adding a route', GUIDE).map(({ code }) => code);
  edit('service/api.ts', 'export const routes = {\n', `$&${route}`);
  edit('service/index.ts', 'setUp({ route, db, commit }) {\n', `$&${handler}`);
  edit(
    'src/pages/main-page.tsx',
    'export default function MainPage() {\n',
    `import { useScanQuery } from '@holdfast/platform';
    import { routes } from '../../service/api.ts';
    $& const { data } = useScanQuery(['mf-notes', 'count'], (api) => api(routes.countNotes, {}));`,
  );
  edit('src/pages/main-page.tsx', '<NoteForm />', '<p>In all: {data?.count}</p> $&');
  await team('npm run build');
  await startReplica(1);
  await team('holdfast remote publish .');

  await page.goto('/notes');
  await expectPage(page.getByText('In all: 1')).toBeVisible();
  for (const count of [2, 3, 4]) {
    await addNote(`Note ${count}`);
    await expectPage(page.getByText(`In all: ${count}`)).toBeVisible();
  }
  const routeCounts = [...(await server.operator('holdfast services')).matchAll(/^notes .* (\d+) +ready/gm)];
  expect(routeCounts.map(([, count]) => Number(count))).toEqual([7, 8]);
});

it('rolls both back, and has lost no note', SLOW, async () => {
  expect(await team('holdfast remote rollback mf-notes')).toContain('mf-notes serves release 1.');
  await replicas[1].stop();
  await startReplica(1, 'node service/dist/first.js');
  await page.reload();
  await expectPage(panel('Your notes').getByRole('listitem')).toHaveCount(4);
  await expectPage(page.getByText('In all:')).toHaveCount(0);
  await expect.poll(() => statusOf('/api/notes/count'), { timeout: 30_000 }).toBe(404);
  expect(await server.operator('holdfast jobs --service notes')).toBe('No job is failing.\n');
});

it('costs only its own page while it is down, and keeps what was typed', SLOW, async () => {
  await Promise.all(replicas.map((replica) => replica.stop()));
  await addNote('Typed in an outage');
  await expectPage(page.getByRole('main')).toContainText('This part of Holdfast is not answering.');
  await startReplica(0);
  await app.button(page, 'Add note').click();
  await expectPage(panel('Your notes').getByRole('listitem')).toHaveCount(5);
  await replicas[0].stop();
  await page.goto('/');
  await expectPage(panel('Notes')).toContainText('This part of Holdfast is not answering.');
  await expectPage(panel('Recent Passwords')).toContainText('Bank');

  expect(server.running.output.match(/is running at/g)).toHaveLength(1);
  expect(await shellScripts()).toEqual(shellAtFirst);
});

it('passes the route walk and the erasure test, which do not know of it', SLOW, async () => {
  const files = ['every-route', 'erasure'].map((name) => `packages/e2e/api/${name}.service.test.ts`);
  const env = { ...cleanEnvironment(), NO_COLOR: '1', HOLDFAST_TEST_TEAM_PROJECT: cwd };
  const run = launch(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...files], { cwd: ROOT, env });
  expect(await run.exited, run.output).toBe(0);
  expect(run.output).toMatch(/Test Files +2 passed/);
});
