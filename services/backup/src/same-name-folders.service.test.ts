import { renamed, seededText, texts } from '@holdfast/backup-core/testing';
import { backupRoutes } from '@holdfast/contracts';
import { expect, it } from 'vitest';
import { whole } from '../testing/backup-client.ts';
import { useBackupService } from '../testing/use-service.ts';

const service = useBackupService();

const letters = texts(12);
const taxes = Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`taxes/${n}.csv`, seededText(n, 300)]));
const idsOf = async (user) => (await user.list()).map(({ id }) => id);
const taken = async (writer, files, folder) => (await writer.backUp(files, { folder })).snapshot;
/** As an earlier release took it. */
const UNMARKED = { mark: undefined };

it('keeps two folders of one name apart, also through a rebuild of the index', async () => {
  const user = await service.newUser();
  const only = await taken(user, letters, { mark: 'a' });
  const [replaced, other] = [await taken(user, taxes, { mark: 'b' }), await taken(user, taxes, { mark: 'b' })];
  expect([replaced.suspicion, other.suspicion, other.source === only.source]).toEqual([null, null, false]);
  await service.sql('delete from backup.snapshots where user_id = $1', [user.userId]);
  await service.operator(backupRoutes.rebuildBackupIndex, { body: {} });
  await user.passDays(90);
  expect(await idsOf(user)).toEqual([other.id, only.id]);
  expect(await user.restore(only.id)).toEqual(whole(letters));
});

it('notices an attack that leaves nothing alike, and one that is taken for another folder', async () => {
  const user = await service.newUser();
  const good = await taken(user, letters, { mark: 'a' });
  expect(await taken(user, taxes, { mark: 'a' })).toMatchObject({ suspicion: { files: 12 }, holds: good.id });
  const rekeyed = await user.replaceKeys();
  for (let twice = 0; twice < 2; twice += 1)
    expect(await taken(rekeyed, renamed(letters), { mark: 'b' })).toMatchObject({ holds: good.id });
});

it.each(['owner', ''])('prunes no snapshot of writer "%s" whose source may be several folders', async (writer) => {
  const user = await service.newUser();
  const [first, second] = [await taken(user, letters, UNMARKED), await taken(user, taxes, UNMARKED)];
  expect(second).toMatchObject({ source: first.source, holds: first.id });
  await user.api(backupRoutes.clearSuspicion, { params: { id: second.id } });
  await service.sql('update backup.snapshots set writer = $2 where id = $1', [first.id, writer]);
  const later = await taken(user, taxes, { mark: 'b' });
  expect(later.suspicion).toBeNull();
  await user.passDays(400);
  expect(await idsOf(user)).toEqual([later.id, second.id, first.id]);

  // The folder goes on from the snapshot that is its own, which need not be the last.
  const detail = await user.api(backupRoutes.getBackup, { params: { id: first.id } });
  expect(
    await taken(user, { note: Buffer.from('Pay') }, { mark: 'a', pickLegacySnapshots: () => [detail] }),
  ).toMatchObject({
    suspicion: { kind: 'gone' },
    holds: first.id,
  });
});

it('goes on pruning for a credential from an earlier release', async () => {
  const user = await service.newUser();
  const credential = await user.newCredential();
  await taken(credential, letters, UNMARKED);
  const last = await taken(credential, letters, UNMARKED);
  await user.passDays(90);
  expect(await idsOf(user)).toEqual([last.id]);
});
