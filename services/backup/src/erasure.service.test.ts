import { texts } from '@holdfast/backup-core/testing';
import { expect, it } from 'vitest';
import { useBackupService } from '../testing/use-service.ts';
import { backupService } from './index.ts';

const service = useBackupService();

it('queues the objects of an account that was erased while the service was down', async () => {
  const user = await service.newUser();
  const { userId } = user;
  await user.backUp(texts(2));
  await service.sql('delete from account.users where id = $1', [userId]);

  // As on NATS, where a waiting event arrives as soon as its consumer starts.
  const bus = {
    watch: async () => undefined,
    consume: (_, type, handle) => handle({ id: crypto.randomUUID(), type, data: { userId } }),
  };
  await (await backupService.build({ ...service.resources, bus })).close();

  const queued = await service.sql('select key from backup.doomed_objects');
  expect(queued.map(({ key }) => key.split('/')[1]).sort()).toEqual(
    ['packs', 'snapshots'].flatMap((kind) => user.objects(kind).map(() => kind)),
  );
  expect(await service.sql('select id from backup.snapshots')).toEqual([]);
});
