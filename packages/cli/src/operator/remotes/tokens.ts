import { idSchema, releaseRoutes } from '@holdfast/contracts';
import { UsageError } from '../../shared/command.ts';
import { operatorApi } from '../api.ts';
import { printTable, utc } from '../../shared/terminal.ts';

export async function manageTokens([action = 'list', word, ...more]: string[], label?: string): Promise<void> {
  if (action === 'add' && word && more.length === 0) {
    const body = { remote: word, name: label ?? word };
    const { id, token } = await operatorApi()(releaseRoutes.addReleaseToken, { body });
    // The token alone goes to standard output, so that it can be sent straight to a file.
    console.error(`Issued token ${id} for ${word}. It is shown only this once.`);
    console.error('Its holder can run code on every user’s page, so guard it as you guard the server.');
    console.log(token);
  } else if (action === 'revoke' && word && idSchema.safeParse(word).success && more.length === 0) {
    await operatorApi()(releaseRoutes.revokeReleaseToken, { params: { id: word } });
    console.log(`Revoked token ${word}.`);
  } else if (action === 'list' && word === undefined) {
    const tokens = await operatorApi()(releaseRoutes.listReleaseTokens, {});
    const rows = tokens.map(({ id, remote, name, createdAt }) => [id, remote, name, utc(createdAt)]);
    if (rows.length === 0) console.log('There are no release tokens.');
    else printTable(['ID', 'REMOTE', 'LABEL', 'ISSUED (UTC)'], rows);
  } else throw new UsageError('Use "remote token add NAME", "remote token list" or "remote token revoke ID".');
}
