import fs from 'node:fs';
import path from 'node:path';
import { backUp, comparePaths, fetchFromServer, restore, streamCodec } from '@holdfast/backup-core';
import { hashOf } from '@holdfast/backup-core/testing';
import { backupRoutes } from '@holdfast/contracts';
import { deriveOwnerSecrets, openBackupReader, openBackupWriter } from '@holdfast/crypto/backup';

/** Backs up folders held in memory, through the real client, as the owner unless given `secrets`. `server` has `dataDir`, `sql` and `operator`. */
export async function backupClient(server, { userId, api, keyring, secrets }) {
  const [writer, reader] = [
    await openBackupWriter(secrets ?? (await deriveOwnerSecrets(keyring))),
    await openBackupReader(keyring),
  ];
  const storageFolder = path.join(server.dataDir, 'backups', hashOf(userId));

  const backUpEntries = (entries, { name = 'Documents', device = 'Test', folder, ...more } = {}) =>
    backUp(
      { api, keys: writer, codec: streamCodec, ...more },
      { name, device, identity: [name], mark: 'first', ...folder, entries },
    );

  return {
    userId,
    api,
    keyring,
    writer,
    reader,
    backUpEntries,
    backUp: (files, more) =>
      backUpEntries(
        Object.keys(files)
          .sort(comparePaths)
          .map((name) => ({
            kind: 'file',
            path: name,
            size: files[name].length,
            stamp: hashOf(files[name]),
            read: () => [new Uint8Array(files[name])],
          })),
        more,
      ),
    list: () => api(backupRoutes.listBackups, {}),
    /** Resolves to the hash of each file that came back, and what was left out. */
    async restore(id) {
      const [files, omitted] = [{}, []];
      const snapshot = await api(backupRoutes.restoreBackup, { params: { id } });
      async function write(entry, contents) {
        const parts = [];
        for await (const part of contents) parts.push(part);
        files[entry.path] = hashOf(Buffer.concat(parts));
      }
      const onOmission = ({ path: name, kind }) => omitted.push(`${kind} ${name}`);
      const { lostPages } = await restore(
        { keys: reader, codec: streamCodec, fetch: fetchFromServer(api), onOmission },
        snapshot,
        { write },
      );
      return { files, omitted, lostPages };
    },
    /** With folder storage, the files that hold this account's backups. */
    objects: (kind) =>
      (fs.existsSync(path.join(storageFolder, kind)) ? fs.readdirSync(path.join(storageFolder, kind)) : []).map(
        (name) => path.join(storageFolder, kind, name),
      ),
    async passDays(days) {
      const back = (...columns) => columns.map((column) => `${column} = ${column} - interval '${days} days'`).join();
      const where = `where user_id = '${userId}'`;
      await server.sql(
        `update backup.snapshots set ${back('started_at', 'touched_at', 'completed_at', 'locked_until')} ${where}`,
      );
      await server.sql(`update backup.packs set ${back('created_at', 'checked_at', 'locked_until')} ${where}`);
      await server.sql(`update backup.doomed_objects set ${back('due_at')} where key like '${hashOf(userId)}/%'`);
      return server.operator(backupRoutes.tendBackups, {});
    },
  };
}

export const whole = (files) => ({
  files: Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, hashOf(bytes)])),
  omitted: [],
  lostPages: 0,
});

export function flipByte(file, at) {
  const bytes = fs.readFileSync(file);
  bytes[at < 0 ? bytes.length + at : at] ^= 1;
  fs.chmodSync(file, 0o600);
  fs.writeFileSync(file, bytes);
}
