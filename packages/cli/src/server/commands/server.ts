import { type Command, UsageError } from '../../shared/command.ts';
import { dumpCommand } from './dump.ts';
import { prepareCommand } from './prepare.ts';
import { resetSecretCommand } from './reset-secret.ts';
import { restoreCommand } from './restore.ts';
import { secretsCommand } from './secrets.ts';

const ACTIONS = new Map(
  Object.entries({
    dump: dumpCommand,
    restore: restoreCommand,
    secrets: secretsCommand,
    prepare: prepareCommand,
    'reset-secret': resetSecretCommand,
  }),
);

export const server: Command = {
  help: [...ACTIONS.values()].flatMap(({ help }) => help),
  run(args) {
    const at = args.findIndex((word) => !word.startsWith('-'));
    const action = ACTIONS.get(args[at] ?? '');
    if (!action) throw new UsageError(`Name what to do with the server: ${[...ACTIONS.keys()].join(', ')}.`);
    return action.run(args.filter((_, index) => index !== at));
  },
};
