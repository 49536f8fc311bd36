import { withSession } from '../account/session.ts';
import { type Command, UsageError } from '../../shared/command.ts';
import { checkingAdapters, checkVault } from '../vault/checked-vault.ts';
import { seenStatesOf } from '../vault/open-vault.ts';

export const acceptRollback: Command = {
  help: [['accept-rollback', 'After a server was restored, go on from its older copy of the vault']],
  async run(args) {
    if (args.length > 0) throw new UsageError('"holdfast accept-rollback" takes no arguments.');
    await withSession(async ({ account }) => checkVault(await account.vault()), {
      ...checkingAdapters(seenStatesOf, { startsAfresh: true }),
      withPins: (pins) => ({ ...pins, read: async () => undefined }),
    });
    console.log('This computer now goes on from the server’s copy of your vault. Nothing on the server was changed.');
  },
};
