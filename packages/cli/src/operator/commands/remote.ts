import {
  type Api,
  BUNDLED_RELEASE,
  PREVIEW_CODE_DAYS,
  PREVIEWS_PATH,
  RELEASE_TOKEN_PREFIX,
  releaseRoutes,
  type RemoteState,
  type StagedState,
} from '@holdfast/contracts';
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

const audienceOf = ({ percent }: StagedState) => (percent > 0 ? `previewers and ${percent}% of users` : 'previewers');

const warningsOf = ({ warning, staged }: RemoteState) => [warning, staged?.warning].flatMap((each) => each ?? []);

function report(state: RemoteState & { withdrawn?: number | undefined }): void {
  const { name, live, isEnabled, staged, withdrawn } = state;
  if (withdrawn !== undefined) console.log(`Release ${withdrawn} was staged, and is now withdrawn.`);
  console.log(isEnabled ? `${name} serves ${named(live)}.` : `${name} is disabled, and points at ${named(live)}.`);
  if (staged) console.log(`Release ${staged.release} is staged for ${audienceOf(staged)}.`);
  for (const warning of warningsOf(state)) warn([warning]);
}

async function listAll(): Promise<void> {
  if (releaseToken()) throw new UsageError('A release token lists only its own remote: "holdfast remote list NAME".');
  const remotes = await operatorApi()(releaseRoutes.listRemotes, {});
  printTable(
    ['REMOTE', 'STATE', 'SERVES', 'STAGED', ''],
    remotes.map((each) => [
      each.name,
      each.isEnabled ? 'enabled' : 'disabled',
      named(each.live),
      each.staged ? `${named(each.staged.release)} for ${audienceOf(each.staged)}` : '',
      warningsOf(each).join(' '),
    ]),
  );
}

async function listOne(remote: string): Promise<void> {
  const { kept, previewers, log, ...state } = await connect()(releaseRoutes.getRemote, { params: { remote } });
  report(state);
  if (state.staged || previewers > 0) console.log(`Previewers: ${previewers}.`);
  console.log(
    `Kept: ${kept.map((release) => (release === BUNDLED_RELEASE ? 'bundled' : release)).join(', ') || 'none'}.`,
  );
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

interface PublishOptions {
  note?: string;
  preview?: true;
  rollout?: number;
}

export async function publish(folder: string, { note = '', preview, rollout }: PublishOptions): Promise<void> {
  const { remote, bytes } = packRelease(resolveUserPath(folder), note);
  const [api, input] = [connect(), { params: { remote }, bytes }];
  const percent = preview ? 0 : rollout;
  if (percent === undefined) report(await api(releaseRoutes.publishRemote, input));
  else report(await api(releaseRoutes.stageRelease, { ...input, query: { percent } }));
  if (preview) console.log(`To become a previewer, run "holdfast remote preview invite ${remote}".`);
}

export async function rollOut(remote: string, percent: number, { release }: { release?: number }): Promise<void> {
  report(await connect()(releaseRoutes.rollOutRelease, { params: { remote }, body: { percent, release } }));
}

export async function promote(remote: string, { release }: { release?: number }): Promise<void> {
  report(await connect()(releaseRoutes.promoteRelease, { params: { remote }, body: { release } }));
}

export async function withdraw(remote: string): Promise<void> {
  report(await connect()(releaseRoutes.withdrawRelease, { params: { remote } }));
}

export async function invitePreviewers(remote: string): Promise<void> {
  const { code } = await connect()(releaseRoutes.issuePreviewCode, { params: { remote } });
  // The code alone goes to standard output, as a token does.
  console.error(`To preview ${remote}, sign in to Holdfast, open ${PREVIEWS_PATH} and enter this code.`);
  console.error(`It works for any number of accounts, for ${PREVIEW_CODE_DAYS} days or until you ask for another.`);
  console.log(code);
}

export async function resetPreviewers(remote: string): Promise<void> {
  await connect()(releaseRoutes.resetPreviewers, { params: { remote } });
  console.log(`${remote} now has no previewers, and no preview code.`);
}

export async function rollBack(remote: string, { to }: { to?: number }): Promise<void> {
  report(await connect()(releaseRoutes.rollBackRemote, { params: { remote }, body: { to } }));
}

async function setEnabled(remote: string, isEnabled: boolean): Promise<void> {
  report(await connect()(releaseRoutes.switchRemote, { params: { remote }, body: { isEnabled } }));
}

export const enable = (remote: string) => setEnabled(remote, true);
export const disable = (remote: string) => setEnabled(remote, false);
