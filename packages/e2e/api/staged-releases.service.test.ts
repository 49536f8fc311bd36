import { createApi, registryRoutes, releaseRoutes as routes, sessionRoutes } from '@holdfast/contracts';
import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { allRows } from '../support/all-rows.ts';
import { storedAccount } from '../support/client.ts';
import { exitedWith, newCommand } from '../support/command.ts';
import { useServer } from '../support/in-process.ts';
import { bytesOf, tinyBuild, withBearer, writeBuild } from '../support/releases.ts';

const server = useServer({}, { noChores: true });
let users;

beforeAll(async () => {
  users = [];
  while (users.length < 12) users.push(await storedAccount(server.url));
});

const text = async (path) => (await fetch(server.url + path)).text();
const everyones = () => createApi({ baseUrl: server.url })(registryRoutes.getRegistry, {});
const mine = ({ profile }) => profile.api(registryRoutes.getUserRegistry, {});
const join = ({ profile }, code) => profile.api(registryRoutes.joinPreview, { body: { code } });
const stored = async () => (await allRows(server.sql)).filter(({ table }) => /^gateway\.(re|previewers)/.test(table));

/** What a team does to one remote. Each version is a `tinyBuild`. */
function teamOf(remote, api = server.operator) {
  const params = { remote };
  const upload = (version, changes) => ({ params, bytes: bytesOf(tinyBuild(remote, version, changes)) });
  const versionIn = ({ remotes }) => {
    const entry = remotes.find(({ name }) => name === remote)?.entry;
    return entry && Array.from({ length: 20 }, (_, n) => tinyBuild(remote, n).entry).indexOf(entry);
  };
  return {
    publish: (version, changes) => api(routes.publishRemote, upload(version, changes)),
    stage: (version, percent, changes) => api(routes.stageRelease, { ...upload(version, changes), query: { percent } }),
    rollOut: (percent, release) => api(routes.rollOutRelease, { params, body: { percent, release } }),
    promote: (release) => api(routes.promoteRelease, { params, body: { release } }),
    withdraw: () => api(routes.withdrawRelease, { params }),
    rollBack: (to) => api(routes.rollBackRemote, { params, body: { to } }),
    setEnabled: (isEnabled) => api(routes.switchRemote, { params, body: { isEnabled } }),
    invite: async () => (await api(routes.issuePreviewCode, { params })).code,
    reset: () => api(routes.resetPreviewers, { params }),
    state: () => api(routes.getRemote, { params }),
    live: async () => versionIn(await everyones()),
    versionFor: async (user) => versionIn(await mine(user)),
  };
}

/** Release 1 is live, and release 2 is staged for the first user. */
async function previewing(remote) {
  const team = teamOf(remote);
  await team.publish(1);
  await team.stage(2);
  await join(users[0], await team.invite());
  return team;
}

it('gives a preview to those who enter its code, and changes nothing for anyone else', async () => {
  const [team, [member, other]] = [teamOf('mf-preview'), users];
  await team.publish(1);
  expect(await everyones()).not.toHaveProperty('staged');
  const shared = () => Promise.all(['/service-worker.js', '/api/registry/files'].map(text));
  const before = await shared();

  expect(await team.stage(2)).toMatchObject({ live: 1, staged: { release: 2, percent: 0 } });
  expect(await team.versionFor(member)).toBe(1);
  const code = await team.invite();
  for (const typed of [` ${code}\n`, code]) expect(await join(member, typed)).toEqual({ remote: 'mf-preview' });
  expect([await team.versionFor(member), await team.versionFor(other), await team.live()]).toEqual([2, 1, 1]);
  const { files } = tinyBuild('mf-preview', 2);
  const paths = files.map(({ name }) => `/remotes/mf-preview/${name}`);
  expect((await mine(member)).staged).toEqual([{ remote: 'mf-preview', release: 2, isPreview: true, files: paths }]);
  expect(await Promise.all(paths.map(text))).toEqual(files.map((file) => file.text));

  // What a cache or a service worker may keep is the same for a previewer.
  expect(await shared()).toEqual(before);
  expect(await (await member.profile.fetch('/service-worker.js')).text()).toBe(before[0]);
  expect(await member.profile.api(registryRoutes.getRegistry, {})).toEqual(await everyones());
  expect((await everyones()).staged).toEqual(['mf-preview']);
  expect((await member.profile.fetch('/api/registry/mine')).headers.get('cache-control')).toBe('no-store');

  expect(await team.stage(3)).toMatchObject({ withdrawn: 2, staged: { release: 3 } });
  expect(await team.versionFor(member)).toBe(3);
  await team.promote();
  const previews = () => member.profile.api(registryRoutes.listPreviews, {});
  expect(await previews()).toEqual([{ remote: 'mf-preview', release: null }]);
  await team.stage(4);
  expect(await team.versionFor(member)).toBe(4);
  await join(other, code);
  await member.profile.api(registryRoutes.leavePreview, { body: { remote: 'mf-preview' } });
  expect([await team.versionFor(member), await team.versionFor(other), await previews()]).toEqual([3, 4, []]);
  await team.withdraw();
});

it('names no remote in public before it is live', async () => {
  const team = teamOf('mf-unannounced');
  expect(await team.stage(1)).toMatchObject({ live: null, warning: null });
  await join(users[0], await team.invite());
  expect([await team.versionFor(users[0]), await team.versionFor(users[1])]).toEqual([1, undefined]);
  expect((await everyones()).staged).toEqual([]);
  for (const path of ['/api/registry', '/service-worker.js']) expect(await text(path)).not.toContain('unannounced');
  await expect(team.rollBack()).rejects.toThrow('To take back staged release 1, withdraw it.');
  expect(await team.withdraw()).toMatchObject({ live: null, staged: null, warning: null });
});

it('takes only a remote’s latest code, for a week, and stores none', async () => {
  const team = await previewing('mf-codes');
  const refusesCode = (code) => expect(join(users[1], code)).rejects.toThrow('wrong, or no longer valid');
  const [replaced, code] = [await team.invite(), await team.invite()];
  expect(JSON.stringify(await stored())).not.toContain(code.slice(4));
  for (const wrong of [replaced, code.slice(0, -1), 'hfp_\0']) await refusesCode(wrong);
  const age = (by) =>
    server.sql('update gateway.remotes set preview_code_expires_at = preview_code_expires_at - $1::interval', [by]);
  await age('6 days 23 hours');
  await join(users[2], code);
  await age('2 hours');
  await refusesCode(code);
  expect(await team.state()).toMatchObject({ previewers: 2 });

  const last = await team.invite();
  await team.reset();
  await refusesCode(last);
  expect([await team.versionFor(users[0]), (await team.state()).previewers]).toEqual([1, 0]);
});

it('gives a share to the same users each time, keeps them as it grows, and ends with everyone', async () => {
  const team = teamOf('mf-share');
  await team.publish(1);
  await team.stage(2, 30);
  const versions = () => Promise.all(users.map(team.versionFor));
  let before = await versions();
  expect(await versions()).toEqual(before);
  for (const percent of [50, 70, 99]) {
    await team.rollOut(percent);
    const now = await versions();
    expect(now.filter((version, n) => version < before[n])).toEqual([]);
    before = now;
  }
  expect(before).toContain(2);
  expect((await mine(users[before.indexOf(2)])).staged).toContainEqual(
    expect.objectContaining({ remote: 'mf-share', isPreview: false }),
  );
  expect(await team.live()).toBe(1);
  await expect(team.stage(3)).rejects.toThrow('Release 2 is with 99% of users');
  await team.rollOut(0);
  expect(await versions()).not.toContain(2);

  for (const stale of [() => team.promote(1), () => team.rollOut(5, 3)])
    await expect(stale()).rejects.toThrow('The staged release is 2');
  expect(await team.promote(2)).toEqual({ name: 'mf-share', live: 2, isEnabled: true, warning: null, staged: null });
  expect([await team.live(), ...new Set(await versions())]).toEqual([2, 2]);
  for (const step of [team.promote, team.withdraw, () => team.rollOut(5)])
    await expect(step()).rejects.toThrow('It has no staged release.');
  expect(await team.rollBack()).toMatchObject({ live: 1 });
  const seeds = await server.sql(`select distinct rollout_seed from gateway.releases where remote = 'mf-share'`);
  expect(seeds).toHaveLength(2);
});

it('withdraws the staged release when another becomes live, and rolls back to none that never was', async () => {
  const team = await previewing('mf-hotfix');
  await team.rollOut(50);
  await expect(team.rollBack(2)).rejects.toThrow('Release 2 was never live. Promote it instead.');
  expect(await team.publish(3)).toMatchObject({ live: 3, staged: null, withdrawn: 2 });
  expect(await team.versionFor(users[0])).toBe(3);
  await expect(team.rollBack(2)).rejects.toThrow('Publish it again instead.');
  expect(await team.stage(4)).toMatchObject({ staged: { percent: 0 } });
  expect(await team.rollBack()).toMatchObject({ live: 1, staged: null, withdrawn: 4 });
  expect(await team.versionFor(users[0])).toBe(1);
  const { kept, log } = await team.state();
  expect(kept).toEqual([1, 3]);
  expect(log.map(({ action, release }) => `${action} ${release}`).reverse()).toEqual([
    'published 1',
    'staged for preview 2',
    'preview code issued null',
    'rolled out to 50% 2',
    'withdrawn 2',
    'published 3',
    'staged for preview 4',
    'withdrawn 4',
    'rolled back 1',
  ]);
});

it('serves no staged release of a disabled remote, or to a locked session', async () => {
  const team = await previewing('mf-off');
  await team.setEnabled(false);
  expect(await team.versionFor(users[0])).toBeUndefined();
  expect(await text('/api/registry')).not.toContain('mf-off');
  await team.setEnabled(true);
  expect(await team.versionFor(users[0])).toBe(2);

  const locked = await storedAccount(server.url);
  await join(locked, await team.invite());
  await locked.profile.api(sessionRoutes.lock, {});
  await expect(mine(locked)).rejects.toMatchObject({ code: 'locked' });
});

it('holds a staged release to the rules of any other, and keeps its addresses until it is withdrawn', async () => {
  const [first, second] = [teamOf('mf-first'), teamOf('mf-second')];
  const at = (path) => ({ routes: [{ path, module: 'Page', title: 'Page' }] });
  await first.publish(1, at('/old'));
  await first.stage(2, 0, at('/new'));
  const before = await stored();
  for (const path of ['/old', '/new']) {
    await expect(second.publish(1, at(path))).rejects.toThrow('belong to mf-first');
    await expect(second.stage(1, 0, at(path))).rejects.toThrow('belong to mf-first');
  }
  await expect(first.stage(3, 0, { requires: { platform: '^9.0.0', ui: '^1.0.0' } })).rejects.toThrow('needs platform');
  await expect(first.stage(3, 0, { modules: [] })).rejects.toThrow('does not expose it');
  for (const percent of [-1, 100, 0.5, 'all'])
    for (const step of [() => first.stage(3, percent), () => first.rollOut(percent)])
      await expect(step()).rejects.toMatchObject({ code: 'invalid-request' });
  expect(await stored()).toEqual(before);
  await first.withdraw();
  expect(await second.publish(1, at('/new'))).toMatchObject({ live: 1 });
});

it('stops serving a staged release that an upgraded shell cannot run', async () => {
  const team = await previewing('mf-upgraded');
  await team.rollOut(20);
  await server.sql(`update gateway.releases set build = jsonb_set(build, '{requires,ui}', '"^0.1.0"')
    where remote = 'mf-upgraded' and number = 2`);
  expect(await team.versionFor(users[0])).toBe(1);
  expect(await team.state()).toMatchObject({ warning: null, staged: { warning: expect.stringMatching(/not served/) } });
  for (const step of [team.promote, () => team.rollOut(30)]) await expect(step()).rejects.toThrow('needs ui ^0.1.0');
  const operator = newCommand({ HOLDFAST_SERVER_URL: server.url, HOLDFAST_DATA_DIR: server.dataDir });
  expect(await operator.run('doctor')).toEqual(exitedWith(1, 'holdfast remote withdraw mf-upgraded'));
  expect(await team.withdraw()).toMatchObject({ staged: null });
});

it('prunes old previews, but never the staged release or what a rollback needs', async () => {
  const team = teamOf('mf-pruned');
  await team.publish(1);
  await team.publish(2);
  for (let version = 3; version <= 14; version++) await team.stage(version);
  await server.sql(`update gateway.releases set retired_at = retired_at - interval '31 days' where number <> 5`);
  await team.stage(15);
  const served = [];
  for (let version = 1; version <= 15; version++)
    if ((await fetch(server.url + tinyBuild('mf-pruned', version).entry)).ok) served.push(version);
  expect(served).toEqual([1, 2, 5, 14, 15]);
  expect(await team.rollBack()).toMatchObject({ live: 1 });
});

it('lets a token stage only its own remote, and tells it nothing about any user', async () => {
  const { token } = await server.operator(routes.addReleaseToken, { body: { remote: 'mf-token', name: 'Team' } });
  const api = withBearer(server.url, token);
  const own = teamOf('mf-token', api);
  const answers = [await own.stage(1, 50)];
  await join(users[0], await own.invite());
  answers.push(await own.rollOut(60), await own.state());
  const [{ rollout_seed: seed }] = await server.sql(`select * from gateway.releases where remote = 'mf-token'`);
  for (const secret of [seed, users[0].user.id, users[0].user.username])
    expect(JSON.stringify(answers)).not.toContain(secret);
  await expect(api(registryRoutes.getUserRegistry, {})).rejects.toMatchObject({ code: 'signed-out' });

  await previewing('mf-theirs');
  const [theirs, before] = [teamOf('mf-theirs', api), await stored()];
  const steps = [() => theirs.stage(3), () => theirs.rollOut(5), theirs.promote, theirs.withdraw];
  for (const step of [...steps, theirs.invite, theirs.reset])
    await expect(step()).rejects.toMatchObject({ code: 'release-token' });
  expect(await stored()).toEqual(before);
});

it('does it all from the command, with a team’s token', async () => {
  const folder = tempFolder();
  onTestFinished(() => removeFolder(folder));
  const { token } = await server.operator(routes.addReleaseToken, { body: { remote: 'mf-cli', name: 'Team' } });
  const team = newCommand({ HOLDFAST_SERVER_URL: server.url, HOLDFAST_RELEASE_TOKEN: token });
  const operator = newCommand({ HOLDFAST_SERVER_URL: server.url, HOLDFAST_DATA_DIR: server.dataDir });
  const run = (...args) => team.run('remote', ...args);
  const publish = (version, ...flags) => run('publish', writeBuild(folder, tinyBuild('mf-cli', version)), ...flags);

  expect(await publish(1, '--preview', '--rollout', '5')).toEqual(exitedWith(2, 'cannot be used with'));
  expect(await publish(1, '--preview')).toEqual(exitedWith(0, 'nothing.\nRelease 1 is staged for previewers.'));
  await join(users[0], /hfp_\w+/.exec((await run('preview', 'invite', 'mf-cli')).output)[0]);
  expect(await run('rollout', 'mf-cli', '100')).toEqual(exitedWith(2, '"holdfast remote promote" gives'));
  expect(await run('rollout', 'mf-cli', '10%')).toEqual(exitedWith(0, 'previewers and 10% of users.'));
  expect(await run('list', 'mf-cli')).toEqual(exitedWith(0, '10% of users.\nPreviewers: 1.'));
  expect((await operator.run('remote', 'list')).output).toMatch(/mf-cli +enabled +nothing +release 1 for .* 10% of/);
  expect(await run('promote', 'mf-cli', '--release', '2')).toEqual(exitedWith(1, 'The staged release is 1'));
  expect(await run('promote', 'mf-cli')).toEqual(exitedWith(0, 'mf-cli serves release 1.'));
  expect(await publish(2, '--rollout', '0')).toEqual(exitedWith(0, 'Release 2 is staged for previewers.'));
  expect(await run('withdraw', 'mf-cli')).toEqual(exitedWith(0, 'mf-cli serves release 1.'));
  expect(await publish(3, '--rollout', '5')).toEqual(exitedWith(0, 'and 5% of users.'));
  expect(await publish(4)).toEqual(exitedWith(0, 'Release 3 was staged, and is now withdrawn.'));
  expect(await run('preview', 'reset', 'mf-cli')).toEqual(exitedWith(0, 'no previewers'));
});
