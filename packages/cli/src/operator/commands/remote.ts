import {
  type Api,
  BUNDLED_RELEASE,
  RELEASE_TOKEN_PREFIX,
  releaseRoutes,
  remoteNameSchema,
  type RemoteState,
} from '@holdfast/contracts';
import { readSettings } from '@holdfast/service-kit';
import * as z from 'zod';
import { type Command, readArguments, UsageError } from '../../shared/command.ts';
import { bearerApi, operatorApi, serverUrl } from '../api.ts';
import { requireSecureUrl } from '../../shared/require-secure-url.ts';
import { packRelease } from '../remotes/pack.ts';
import { manageTokens } from '../remotes/tokens.ts';
import { printTable, utc, warn } from '../../shared/terminal.ts';
import { typedPath } from '../../shared/typed-path.ts';

const settings = z.object({
  HOLDFAST_RELEASE_TOKEN: z
    .string()
    .trim()
    .regex(new RegExp(`^${RELEASE_TOKEN_PREFIX}[\\w-]{43}$`), 'a token that "holdfast remote token add" printed')
    .optional(),
});

const releaseToken = () => readSettings(settings, process.env).HOLDFAST_RELEASE_TOKEN;

function connect(): Api {
  const token = releaseToken();
  return token ? bearerApi(requireSecureUrl(serverUrl(process.env)), token) : operatorApi();
}

const named = (release: number | null) =>
  release === null ? 'nothing' : release === BUNDLED_RELEASE ? 'the bundled build' : `release ${release}`;

function report({ name, live, isEnabled, warning }: RemoteState): void {
  console.log(isEnabled ? `${name} serves ${named(live)}.` : `${name} is disabled, and points at ${named(live)}.`);
  if (warning) warn([warning]);
}

async function listAll(): Promise<void> {
  if (releaseToken()) throw new UsageError('A release token lists only its own remote: "holdfast remote list NAME".');
  const remotes = await operatorApi()(releaseRoutes.listRemotes, {});
  printTable(
    ['REMOTE', 'STATE', 'SERVES', ''],
    remotes.map((each) => [each.name, each.isEnabled ? 'enabled' : 'disabled', named(each.live), each.warning ?? '']),
  );
}

async function listOne(remote: string): Promise<void> {
  const { kept, log, ...state } = await connect()(releaseRoutes.getRemote, { params: { remote } });
  report(state);
  console.log(`Kept: ${kept.map((release) => (release === BUNDLED_RELEASE ? 'bundled' : release)).join(', ')}.`);
  const rows = log.map((each) => [
    utc(each.at),
    each.action,
    each.release === null ? '-' : named(each.release),
    each.by,
    each.note,
  ]);
  if (rows.length > 0) printTable(['WHEN (UTC)', 'WHAT', 'RELEASE', 'BY', 'NOTE'], rows);
}

function readTarget(to: string | undefined): number | undefined {
  if (to === undefined) return undefined;
  if (to === 'bundled') return BUNDLED_RELEASE;
  if (!/^\d{1,9}$/.test(to)) throw new UsageError('--to must be the number of a release, or "bundled".');
  return Number(to);
}

export const remote: Command = {
  help: [
    ['remote publish FOLDER [--note TEXT]', 'Release a build of a remote to a running server'],
    ['remote list [NAME]', 'List the remotes, or the log of one'],
    ['remote rollback NAME [--to N|bundled]', 'Go back to the release before, or to another'],
    ['remote disable|enable NAME', 'Take its pages out of the app, or put them back'],
    ['remote token add NAME [--label TEXT]', 'Issue a token that can release only that remote'],
    ['remote token list | revoke ID', 'List those tokens, or revoke one'],
  ],
  async run(args) {
    const text = { type: 'string' } as const;
    const { values, positionals } = readArguments(args, { note: text, to: text, label: text });
    const [action = 'list', ...words] = positionals;
    if (action === 'token') return manageTokens(words, values.label);
    if (!['publish', 'list', 'rollback', 'disable', 'enable'].includes(action))
      throw new UsageError(`"${action}" is not an action. Use publish, list, rollback, disable, enable or token.`);
    const [word] = words;
    if (action === 'list' && word === undefined) return listAll();
    if (word === undefined || words.length > 1)
      throw new UsageError(`"remote ${action}" takes one ${action === 'publish' ? 'folder' : 'remote’s name'}.`);
    if (action === 'publish') {
      const { remote, bytes } = packRelease(typedPath(word), values.note ?? '');
      report(await connect()(releaseRoutes.publishRemote, { params: { remote }, bytes }));
      return;
    }
    if (!remoteNameSchema.safeParse(word).success) throw new UsageError(`"${word}" is not the name of a remote.`);
    const params = { remote: word };
    if (action === 'list') await listOne(word);
    else if (action === 'rollback')
      report(await connect()(releaseRoutes.rollBackRemote, { params, body: { to: readTarget(values.to) } }));
    else report(await connect()(releaseRoutes.switchRemote, { params, body: { isEnabled: action === 'enable' } }));
  },
};
