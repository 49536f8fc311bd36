import { createApi, registryRoutes, releaseRoutes as routes } from '@holdfast/contracts';
import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { expect, it, onTestFinished } from 'vitest';
import { allRows } from '../support/all-rows.ts';
import { exitedWith, newCommand } from '../support/command.ts';
import { useServer } from '../support/in-process.ts';
import { bytesOf, fileOf, tinyBuild, withBearer, writeBuild } from '../support/releases.ts';

const server = useServer({}, { noChores: true });

const publish = (build, { api = server.operator, bytes = bytesOf(build), remote = build.name } = {}) =>
  api(routes.publishRemote, { params: { remote }, bytes });
const rollBack = (remote, to) => server.operator(routes.rollBackRemote, { params: { remote }, body: { to } });
const registry = async () => (await createApi({ baseUrl: server.url })(registryRoutes.getRegistry, {})).remotes;
const entryOf = async (remote) => (await registry()).find(({ name }) => name === remote)?.entry;
const get = (path, headers) => fetch(server.url + path, { headers });
const stored = async () => (await allRows(server.sql)).filter(({ table }) => table.startsWith('gateway.re'));

it('serves a release at once and for good, and each rollback undoes one', async () => {
  const bundled = await entryOf('mf-social');
  const [first, second] = [1, 2].map((version) => tinyBuild('mf-social', version));
  expect((await get(first.entry)).status).toBe(404);
  expect(await publish(first)).toEqual({ name: 'mf-social', live: 1, isEnabled: true, warning: null, staged: null });
  await publish(second);
  expect(await entryOf('mf-social')).toBe(second.entry);
  for (const encoding of ['br', 'gzip', 'identity']) {
    const answer = await get(first.entry, { 'accept-encoding': encoding });
    expect(await answer.text()).toBe(first.files[0].text);
    expect(answer.headers.get('content-encoding') ?? 'identity').toBe(encoding);
    expect(answer.headers.get('cache-control')).toContain('immutable');
    expect(answer.headers.get('content-security-policy')).toContain("default-src 'none'");
  }
  expect((await get(bundled)).status).toBe(200);

  await rollBack('mf-social');
  expect(await entryOf('mf-social')).toBe(first.entry);
  await rollBack('mf-social');
  expect(await entryOf('mf-social')).toBe(bundled);
  await expect(rollBack('mf-social')).rejects.toThrow('nothing to undo');
  await expect(rollBack('mf-social', 9)).rejects.toThrow('Release 9 is not kept');
  await expect(rollBack('mf-unknown')).rejects.toThrow('no remote named');
  expect(await rollBack('mf-social', 2)).toMatchObject({ live: 2 });
  await rollBack('mf-social', 0);
});

it('keeps what a menu entry says of its place, and needs none of it', async () => {
  const plain = { path: '/mf-menu', label: 'Notes', icon: 'grid', order: 60 };
  const menu = [plain, { ...plain, group: 'not-yet-known', module: 'Page', shortLabel: 'Notes' }];
  await publish(tinyBuild('mf-menu', 1, { menu }));
  expect((await registry()).find(({ name }) => name === 'mf-menu').menu).toEqual(menu);
});

it('refuses a broken or partial release, names the cause, and changes nothing', async () => {
  const good = tinyBuild('mf-notes');
  await publish(good);
  const next = tinyBuild('mf-notes', 2);
  const [entry, chunk] = next.files;
  const withFile = (file) => ({ files: [entry, file] });
  const at = (path) => ({ routes: [{ path, module: 'Page', title: 'Page' }] });
  const before = await stored();
  for (const [changes, cause] of [
    [{ requires: { platform: '^1.99.0', ui: '^1.0.0' } }, /needs platform \^1.99.0, and this server's shell has 1\./],
    [{ requires: { platform: '^1.0.0', ui: '^2.0.0' } }, /needs ui \^2.0.0/],
    [{ requires: { platform: 'newest', ui: '^1.0.0' } }, /needs platform newest/],
    [withFile({ ...chunk, text: '// page 3' }), /does not match its hash/],
    [withFile({ ...chunk, text: '// p' }), /is cut short/],
    [withFile({ ...chunk, text: `${chunk.text}!` }), /more bytes than its files/],
    [withFile(fileOf('function (')), /not valid JavaScript/],
    [withFile(fileOf('', 'main.js')), /not named by its content/],
    [withFile(fileOf('', '../HASH.js')), /not named by its content/],
    [withFile(fileOf('<p>', 'HASH.html')), /type that is not served/],
    [withFile({ ...chunk, name: good.files[1].name }), /already served with other content/],
    [withFile(entry), /lists a file twice/],
    [{ files: [chunk] }, /entry is not one of its scripts/],
    [{ entry: `/remotes/mf-vault/${entry.name}` }, /entry is not one of its scripts/],
    [{ integrity: undefined }, /does not have the hash/],
    [{ modules: [] }, /module Page, and does not expose it/],
    [{ menu: [{ path: '/a', label: 'A', icon: 'key', order: 1, module: 'Gone' }] }, /module Gone, and does not/],
    [{ name: 'mf-vault' }, /build of mf-vault, and not of mf-notes/],
    [{ menu: 'none' }, /build.menu is not valid/],
    [{ provides: ['\0'] }, /text that is not valid/],
    [at('/vault/export'), /under \/vault belong to mf-vault/],
    [at('/settings'), /belong to the shell/],
    [{ publicPages: at('/auth').routes }, /belong to the shell/],
    [{ publicPages: at('/vault/open').routes }, /belong to mf-vault/],
    [{ publicPages: at('/:any').routes }, /fixed word/],
    [{ ...at('/notes'), publicPages: at('/notes/open').routes }, /cannot hold both public pages and routes/],
    [{ publicPages: [{ path: '/open', module: 'Gone', title: 'Open' }] }, /module Gone, and does not/],
    ...['/*', '/:any', '/Vault'].map((path) => [at(path), /fixed word/]),
  ]) {
    await expect(publish({ ...next, ...changes }, { remote: 'mf-notes' }), String(cause)).rejects.toMatchObject({
      code: 'release-refused',
      message: expect.stringMatching(cause),
    });
  }
  for (const text of ['', 'PK\x03\x04', '{"build":'])
    await expect(publish(next, { bytes: Buffer.from(text) })).rejects.toThrow('line of JSON');
  await expect(publish(next, { bytes: Buffer.alloc(33 * 2 ** 20) })).rejects.toMatchObject({
    code: expect.stringMatching(/too-large|unreachable/),
  });
  expect(await stored()).toEqual(before);
  expect(await entryOf('mf-notes')).toBe(good.entry);
});

it('lets a token release its own remote, and do nothing else', async () => {
  const { id, token } = await server.operator(routes.addReleaseToken, { body: { remote: 'mf-own', name: 'Team' } });
  const api = withBearer(server.url, token);
  await publish(tinyBuild('mf-own'), { api });
  const before = await stored();
  expect(JSON.stringify(before)).not.toContain(token);

  const params = { remote: 'mf-vault' };
  for (const attempt of [
    () => publish(tinyBuild('mf-vault'), { api }),
    () => api(routes.getRemote, { params }),
    () => api(routes.rollBackRemote, { params, body: {} }),
    () => api(routes.switchRemote, { params, body: { isEnabled: false } }),
    () => publish(tinyBuild('mf-own', 2), { api: withBearer(server.url, `${token}x`) }),
  ])
    await expect(attempt()).rejects.toMatchObject({ code: 'release-token' });
  await expect(api(routes.addReleaseToken, { body: { ...params, name: 'Mine' } })).rejects.toMatchObject({
    code: 'operator-only',
  });
  expect(await stored()).toEqual(before);

  await server.operator(routes.revokeReleaseToken, { params: { id } });
  await expect(publish(tinyBuild('mf-own', 2), { api })).rejects.toMatchObject({ code: 'release-token' });
  const { log } = await server.operator(routes.getRemote, { params: { remote: 'mf-own' } });
  expect(log.map(({ action, by }) => `${action} by ${by}`)).toEqual([
    'token revoked by operator',
    'published by token Team',
    'token issued by operator',
  ]);
});

it('numbers releases that arrive together, and gives an address to only one remote', async () => {
  const lives = await Promise.all([1, 2, 3, 4].map((version) => publish(tinyBuild('mf-busy', version))));
  expect(lives.map(({ live }) => live).sort()).toEqual([1, 2, 3, 4]);
  const routes = [{ path: '/wanted', module: 'Page', title: 'Page' }];
  const results = await Promise.allSettled(
    ['mf-a', 'mf-b', 'mf-c'].map((name) => publish(tinyBuild(name, 1, { routes }))),
  );
  expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected', 'rejected']);
});

it('keeps the last ten releases, and any that was live in the last 30 days', async () => {
  const builds = Array.from({ length: 13 }, (_, index) => tinyBuild('mf-old', index + 1));
  for (const build of builds.slice(0, 12)) await publish(build);
  await server.sql(`update gateway.releases set retired_at = retired_at - interval '31 days' where number <> 2`);
  await publish(builds[12]);
  const { kept } = await server.operator(routes.getRemote, { params: { remote: 'mf-old' } });
  expect(kept).toEqual([2, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]);
  expect(await Promise.all(builds.slice(0, 4).map(async ({ entry }) => (await get(entry)).status))).toEqual([
    404, 200, 404, 200,
  ]);
});

it('says when an upgrade has passed a release by, and falls back when the shell cannot run it', async () => {
  const [remote, bundled] = ['mf-email-health', await entryOf('mf-email-health')];
  const build = tinyBuild(remote);
  await publish(build);
  const warning = async () => (await server.operator(routes.getRemote, { params: { remote } })).warning;
  await server.sql(`update gateway.releases set bundled_entry = '/earlier' where remote = $1`, [remote]);
  expect([await entryOf(remote), await warning()]).toEqual([build.entry, expect.stringContaining('another build')]);
  await server.sql(
    `update gateway.releases set build = jsonb_set(build, '{requires,ui}', '"^0.1.0"') where remote = $1`,
    [remote],
  );
  expect([await entryOf(remote), await warning()]).toEqual([bundled, expect.stringContaining('is not served')]);
});

it('does it all from the command, with a team’s token', async () => {
  const folder = tempFolder();
  onTestFinished(() => removeFolder(folder));
  const operator = newCommand({ HOLDFAST_SERVER_URL: server.url, HOLDFAST_DATA_DIR: server.dataDir });
  const issued = await operator.run('remote', 'token', 'add', 'mf-cli', '--label', 'Pipeline');
  const [[token], [, id]] = [/hfr_\S+/, /token (\S+) for/].map((pattern) => pattern.exec(issued.output));
  const team = newCommand({ HOLDFAST_SERVER_URL: server.url, HOLDFAST_RELEASE_TOKEN: token });
  const run = (...args) => team.run('remote', ...args);

  expect(await run('publish', folder)).toEqual(exitedWith(1, 'Build the remote again. Nothing was sent.'));
  for (const version of [1, 2]) {
    writeBuild(folder, tinyBuild('mf-cli', version));
    expect(await run('publish', folder, '--note', `Take ${version}`)).toEqual(
      exitedWith(0, `serves release ${version}.`),
    );
  }
  expect(await run('rollback', 'mf-cli')).toEqual(exitedWith(0, 'mf-cli serves release 1.'));
  expect(await run('rollback', 'mf-cli')).toEqual(exitedWith(1, 'It has no bundled build: disable it instead.'));
  expect(await run('disable', 'mf-cli')).toEqual(exitedWith(0, 'mf-cli is disabled'));
  expect(await entryOf('mf-cli')).toBeUndefined();
  expect((await operator.run('remote', 'list')).output).toMatch(/mf-cli +disabled +release 1\n/);
  await run('enable', 'mf-cli');
  expect(await entryOf('mf-cli')).toBe(tinyBuild('mf-cli').entry);
  expect((await run('list', 'mf-cli')).output).toMatch(/published +release 2 +token Pipeline +Take 2\n/);

  expect(await operator.run('remote', 'token', 'list')).toEqual(exitedWith(0, id));
  await operator.run('remote', 'token', 'revoke', id);
  expect(await run('disable', 'mf-cli')).toEqual(exitedWith(1, 'It may have been revoked.'));
  team.env.HOLDFAST_SERVER_URL = 'http://vault.test';
  expect(await run('list', 'mf-cli')).toEqual(exitedWith(2, 'must be https'));
});
