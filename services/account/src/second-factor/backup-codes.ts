import { createHmac, randomBytes } from 'node:crypto';
import { base32crockford } from '@scure/base';
import type { OpaqueServer } from '../credentials/opaque-server.ts';
import type { Change } from '../users/change.ts';

const COUNT = 10;

/** Keyed, since 50 bits could be searched from a stolen database. Read as Crockford's base 32 is, however it is typed. */
function hashOf(opaque: OpaqueServer, userId: string, typed: string): Buffer {
  const bare = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  return createHmac('sha256', opaque.deriveKey('backup-code')).update(userId).update(bare).digest();
}

export async function replaceBackupCodes(opaque: OpaqueServer, { trx, user }: Change): Promise<string[]> {
  const codes = Array.from({ length: COUNT }, () =>
    base32crockford.encode(randomBytes(10)).replace(/^(.{5})(.{5}).*/, '$1-$2'),
  );
  await trx.deleteFrom('backup_codes').where('user_id', '=', user.id).execute();
  await trx
    .insertInto('backup_codes')
    .values(codes.map((code) => ({ user_id: user.id, hash: hashOf(opaque, user.id, code) })))
    .execute();
  return codes;
}

export async function useBackupCode(opaque: OpaqueServer, { trx, user }: Change, typed: string): Promise<boolean> {
  const used = await trx
    .deleteFrom('backup_codes')
    .where('user_id', '=', user.id)
    .where('hash', '=', hashOf(opaque, user.id, typed))
    .returning('hash')
    .execute();
  return used.length > 0;
}
