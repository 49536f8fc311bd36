import { releaseRoutes } from '@holdfast/contracts';
import { operatorApi } from '../api.ts';
import { printTable, utc } from '../../shared/terminal.ts';

export async function add(remote: string, { label = remote }: { label?: string }): Promise<void> {
  const body = { remote, name: label };
  const { id, token } = await operatorApi()(releaseRoutes.addReleaseToken, { body });
  // The token alone goes to standard output, so that it can be sent straight to a file.
  console.error(`Issued token ${id} for ${remote}. It is shown only this once.`);
  console.error('Its holder can run code on every user’s page, so guard it as you guard the server.');
  console.log(token);
}

export async function revoke(id: string): Promise<void> {
  await operatorApi()(releaseRoutes.revokeReleaseToken, { params: { id } });
  console.log(`Revoked token ${id}.`);
}

export async function list(): Promise<void> {
  const tokens = await operatorApi()(releaseRoutes.listReleaseTokens, {});
  const rows = tokens.map(({ id, remote, name, createdAt }) => [id, remote, name, utc(createdAt)]);
  if (rows.length === 0) console.log('There are no release tokens.');
  else printTable(['ID', 'REMOTE', 'LABEL', 'ISSUED (UTC)'], rows);
}
