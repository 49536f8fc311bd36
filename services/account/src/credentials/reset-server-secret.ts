import { migrate, type Resources } from '@holdfast/service-kit';
import { migrations } from '../migrations/index.ts';
import { resetSecret } from './opaque-server.ts';

/** For a server that cannot start. Resolves to how many passwords then fail, and changes nothing unless confirmed. */
export async function resetServerSecret({ database, secrets }: Resources, isConfirmed: boolean): Promise<number> {
  await migrate(database, 'account', migrations);
  return resetSecret(database.schema('account'), secrets, isConfirmed);
}
