import { createApi, registryRoutes, releaseRoutes } from '@holdfast/contracts';
import { loginServices } from '@holdfast/vault-core/testing';
import { expect, it, onTestFinished } from 'vitest';
import { storedAccount } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';
import { listOperations } from '../support/operations.ts';
import { bytesOf, tinyBuild } from '../support/releases.ts';

const server = useServer({}, { noChores: true });

const WITH_SLOTS = { platform: '^1.7.0', ui: '^1.7.0' };
const part = { module: 'Page', title: 'Notes', order: 1 };

const publish = (build) =>
  server.operator(releaseRoutes.publishRemote, { params: { remote: build.name }, bytes: bytesOf(build) });
const registry = async () => (await createApi({ baseUrl: server.url })(registryRoutes.getRegistry, {})).remotes;
const listing = async (remote) => (await registry()).find(({ name }) => name === remote);

async function standIn(remote, changes) {
  await publish(tinyBuild(remote, 1, changes));
  onTestFinished(() => server.operator(releaseRoutes.rollBackRemote, { params: { remote }, body: { to: 0 } }));
  return listing(remote);
}

it('has the bundled remotes list every service’s scan data and logins', async () => {
  const remotes = await registry();
  const forgetting = (await listOperations(server.url)).filter(
    ({ method, path }) => method === 'DELETE' && path.endsWith('/data'),
  );
  expect(forgetting.length).toBeGreaterThan(0);
  const paths = (entries) => entries.map(({ path }) => path).sort();
  expect(paths(remotes.flatMap(({ scanData = [] }) => scanData))).toEqual(paths(forgetting));
  expect(new Set(remotes.flatMap((remote) => remote.loginServices ?? []))).toEqual(new Set(await loginServices()));
});

it('serves what a release puts in each slot', async () => {
  const slots = {
    settings: [{ ...part, tab: 'notes', tabLabel: 'Notes', feature: 'vpn' }],
    help: [{ ...part, tab: 'security' }],
    faq: [part],
    notices: [part],
    dashboardActions: [{ path: '/mf-slots', label: 'Notes', icon: 'book', order: 1 }],
    searchPages: [{ path: '/mf-slots', itemParam: 'note' }],
    destinations: { notYetKnown: '/mf-slots?note=:id' },
    scanData: [{ path: '/api/notes/data', label: 'Notes' }],
    loginServices: [{ name: 'notes', path: '/api/notes/logins' }],
  };
  await publish(tinyBuild('mf-slots', 1, { requires: WITH_SLOTS, ...slots }));
  expect(await listing('mf-slots')).toMatchObject(slots);
  await publish(tinyBuild('mf-slots', 2));
});

it.each([
  ...['settings', 'help', 'faq', 'notices'].map((slot) => [
    { [slot]: [{ ...part, tab: 'a', module: 'Gone' }] },
    /module Gone, and does not/,
  ]),
  [{ help: [{ ...part, tab: '../a' }] }, /build.help.0.tab is not valid/],
  [{ settings: [{ ...part, tab: 'previews' }] }, /settings\/previews belongs to the shell/],
  [{ faq: Array(101).fill(part) }, /build.faq is not valid/],
  [{ scanData: [{ path: '/api/../user', label: 'A' }] }, /build.scanData.0.path is not valid/],
  [{ destinations: { other: '//example.test' } }, /build.destinations.other is not valid/],
  [{ destinations: { other: '/vault' } }, /address \/vault, which is under none of its routes/],
  [{ searchPages: [{ path: '/settings' }] }, /under none of its routes/],
  [{ destinations: { item: '/mf-refused' } }, /destination item belongs to mf-vault/],
  [{ loginServices: [{ name: 'social', path: '/api/notes/logins' }] }, /service social belongs to mf-social/],
])('refuses a release with a bad slot, case %#', async (changes, cause) => {
  await expect(publish(tinyBuild('mf-refused', 1, { requires: WITH_SLOTS, ...changes }))).rejects.toThrow(cause);
  expect(await listing('mf-refused')).toBeUndefined();
});

it('gives a release from before slots the bundled build’s data for the pages that it has, and no modules', async () => {
  const [vault, social] = [await listing('mf-vault'), await listing('mf-social')];
  const oldVault = await standIn('mf-vault', { routes: [{ ...part, path: '/vault' }] });
  expect(oldVault.destinations).toEqual(vault.destinations);
  expect(oldVault.searchPages.map(({ path }) => path)).toEqual(['/vault', '/vault/trash']);
  expect([oldVault.dashboardActions, oldVault.help, oldVault.faq]).toEqual([[], undefined, undefined]);
  expect(await standIn('mf-social')).toMatchObject({ scanData: social.scanData, loginServices: social.loginServices });
});

it('takes a release that knows of slots at its word', async () => {
  const { scanData, loginServices: services } = await standIn('mf-social', { requires: WITH_SLOTS });
  expect([scanData, services]).toEqual([undefined, undefined]);
});

it('lists the scan data of a bundled remote that is disabled or replaced, and names a disabled team’s', async () => {
  const { profile } = await storedAccount(server.url);
  const scanData = () => profile.api(registryRoutes.listScanData, {});
  const setEnabled = (remote, isEnabled) =>
    server.operator(releaseRoutes.switchRemote, { params: { remote }, body: { isEnabled } });
  const bundled = (await registry()).flatMap((remote) => remote.scanData ?? []);
  const notes = { path: '/api/notes/data', label: 'Notes' };
  await publish(tinyBuild('mf-scanning', 1, { requires: WITH_SLOTS, scanData: [notes] }));
  expect(await scanData()).toEqual({ kinds: [...bundled, notes], leftOut: [] });

  await standIn('mf-email-health', { requires: WITH_SLOTS });
  onTestFinished(() => setEnabled('mf-social', true));
  for (const remote of ['mf-social', 'mf-scanning']) await setEnabled(remote, false);
  expect(await scanData()).toEqual({ kinds: bundled, leftOut: ['mf-scanning'] });
});
