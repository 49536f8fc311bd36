import { withSession } from '../account/session.ts';
import { checkingAdapters, checkVault } from '../vault/checked-vault.ts';
import { seenStatesOf } from '../vault/open-vault.ts';

export async function acceptRollback(): Promise<void> {
  await withSession(async ({ account }) => checkVault(await account.vault()), {
    ...checkingAdapters(seenStatesOf, { startsAfresh: true }),
    withPins: (pins) => ({ ...pins, read: async () => undefined }),
  });
  console.log('This computer now goes on from the server’s copy of your vault. No item was changed.');
}
