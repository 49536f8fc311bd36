import { beforeEach, expect, it } from 'vitest';
import { losingAnswers, online } from '../../testing/device.ts';
import { newMemoryServer } from '../../testing/memory-server.ts';
import { checkFailure } from './findings.ts';

const FULL = { code: 'vault-full' };
let server, device, quotaBytes, refused;

/** A server with no room but its reserve, and there only for the writes that `fits`. */
const full =
  (fits = () => true, pass = online) =>
  (send, request) => {
    if (request.url.endsWith('/vault-usage')) return Response.json({ usedBytes: 1, quotaBytes });
    const write = request.body && JSON.parse(request.body);
    if (!write || quotaBytes > 1 || (write.usesReserve && fits(write))) return pass(send, request);
    refused += 1;
    return Response.json({ ...FULL, message: 'Full', quotaBytes }, { status: 413 });
  };

async function namesOnServer(filter) {
  const other = await server.newDevice();
  expect(other.engine.status).toMatchObject({ problems: [], notices: [] });
  return Object.values(await other.contents(filter))
    .map(({ siteName }) => siteName)
    .sort();
}

beforeEach(async () => {
  server = await newMemoryServer();
  [device, quotaBytes, refused] = [await server.newDevice(), 1, 0];
});

it('sends deletions past refused saves, with their items’ own edits, and the rest once there is room', async () => {
  const [purged, trashed, edited] = [await device.add('Purged'), await device.add('Trashed'), await device.add('Old')];
  await device.sync();
  device.profile.intercept = full();
  await device.add('Added');
  for (const id of [purged, trashed, edited]) await device.edit(id, { siteName: 'Renamed' });
  await device.items.trash([purged, trashed]);
  await device.items.purge(purged);
  expect(await device.sync()).toMatchObject({ error: FULL, unsent: 2 });
  expect([await namesOnServer(), await namesOnServer({ trashed: true })]).toEqual([['Old'], ['Renamed']]);

  const before = refused;
  expect(await device.sync()).toMatchObject({ error: FULL, unsent: 2 });
  expect(refused).toBe(before);
  quotaBytes = 2;
  expect(await device.sync()).toMatchObject({ error: null, unsent: 0 });
  expect([await namesOnServer(), await namesOnServer({ trashed: true })]).toEqual([['Added', 'Renamed'], ['Renamed']]);
});

it('deletes for good when not even the trash has room, and though an answer is lost', async () => {
  const [purged, trashed] = [await device.add('Purged'), await device.add('Trashed')];
  await device.sync();
  await device.items.trash([purged, trashed]);
  await device.items.purge(purged);
  const onlyTombstones = ({ records }) => records.every(({ envelope }) => envelope.length < 200);
  device.profile.intercept = full(onlyTombstones, losingAnswers);
  await device.sync();
  device.profile.intercept = full(onlyTombstones);
  expect(await device.sync()).toMatchObject({ error: FULL, unsent: 1 });
  quotaBytes = 2;
  await device.sync();
  expect([await namesOnServer(), await namesOnServer({ trashed: true })]).toEqual([[], ['Trashed']]);
  expect(await device.items.history(purged)).toEqual([]);
});

it('repairs a full vault', async () => {
  const id = await device.add('Damaged');
  await device.sync();
  device.profile.intercept = full();
  await device.add('Added');
  server.flipByte(id, 100);
  expect((await device.sync('check')).problems).toMatchObject([{ kind: 'damaged' }]);
  expect(await device.sync('repair')).toMatchObject({ error: FULL, problems: [], unsent: 1 });
  expect(await namesOnServer()).toEqual(['Damaged']);
});

it('does not take a vault for checked when a full disk refuses even to read it', async () => {
  const { syncedAt } = await device.sync();
  device.profile.intercept = () => Response.json({ code: 'storage-full', message: 'Disk full' }, { status: 413 });
  const status = await device.sync();
  expect(checkFailure(status)).toMatchObject({ message: 'Disk full' });
  expect(status.syncedAt).toBe(syncedAt);
});
