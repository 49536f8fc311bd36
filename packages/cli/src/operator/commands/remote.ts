import { type Api, BUNDLED_RELEASE, RELEASE_TOKEN_PREFIX, releaseRoutes, type RemoteState } from '@holdfast/contracts';
import { readSettings } from '@holdfast/service-kit';
import * as z from 'zod';
import { UsageError } from '../../shared/usage-error.ts';
import { bearerApi, operatorApi, serverUrl } from '../api.ts';
import { requireSecureUrl } from '../../shared/require-secure-url.ts';
import { packRelease } from '../remotes/pack.ts';
import { printTable, utc, warn } from '../../shared/terminal.ts';
import { resolveUserPath } from '../../shared/user-path.ts';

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

export const list = (remote: string | undefined) => (remote === undefined ? listAll() : listOne(remote));

export async function publish(folder: string, { note = '' }: { note?: string }): Promise<void> {
  const { remote, bytes } = packRelease(resolveUserPath(folder), note);
  report(await connect()(releaseRoutes.publishRemote, { params: { remote }, bytes }));
}

export async function rollBack(remote: string, { to }: { to?: number }): Promise<void> {
  report(await connect()(releaseRoutes.rollBackRemote, { params: { remote }, body: { to } }));
}

async function setEnabled(remote: string, isEnabled: boolean): Promise<void> {
  report(await connect()(releaseRoutes.switchRemote, { params: { remote }, body: { isEnabled } }));
}

export const enable = (remote: string) => setEnabled(remote, true);
export const disable = (remote: string) => setEnabled(remote, false);
