import { createPrivateKey, createPublicKey, generateKeyPairSync } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { wireGuardKeySchema } from '@holdfast/contracts';
import { codeOf, createFileOnce, ensurePrivateFolder, StartupError } from '@holdfast/service-kit';
import { entriesSchema, type Entry } from './traffic-counter.ts';

/** What comes before an X25519 key's 32 bytes in PKCS #8. */
const PKCS8_HEADER = Buffer.from('302e020100300506032b656e04220420', 'hex');
const rawKey = (der: Buffer) => der.subarray(-32).toString('base64');

function openKey(file: string): string {
  if (!fs.existsSync(file))
    createFileOnce(file, rawKey(generateKeyPairSync('x25519').privateKey.export({ format: 'der', type: 'pkcs8' })));
  const text = fs.readFileSync(file, 'utf8').trim();
  if (!wireGuardKeySchema.safeParse(text).success)
    throw new StartupError(`${file} is not a WireGuard key. Put it back, or delete it and issue a new token.`);
  const key = Buffer.concat([PKCS8_HEADER, Buffer.from(text, 'base64')]);
  const publicKey = createPublicKey(createPrivateKey({ key, format: 'der', type: 'pkcs8' }));
  return rawKey(publicKey.export({ format: 'der', type: 'spki' }));
}

function replaceFile(file: string, text: string): string {
  try {
    fs.writeFileSync(`${file}.tmp`, text, { mode: 0o600 });
    fs.renameSync(`${file}.tmp`, file);
    return file;
  } catch (error) {
    throw new StartupError(`Cannot write ${file} (${codeOf(error)}), so the node has stopped carrying traffic.`);
  }
}

/** What outlives a restart: the key that is in every device's file, and traffic that may not have been reported. */
export function openNodeFolder(folder: string, warn: (text: string) => void) {
  ensurePrivateFolder(folder, 'HOLDFAST_DATA_DIR');
  const [keyFile, trafficFile] = [path.join(folder, 'private-key'), path.join(folder, 'traffic.json')];
  let saved = '';
  return {
    keyFile,
    publicKey: openKey(keyFile),
    /** Returns the file's path. */
    saveRules: (script: string) => replaceFile(path.join(folder, 'rules.nft'), script),
    readEntries(): Entry[] {
      if (!fs.existsSync(trafficFile)) return [];
      try {
        return entriesSchema.parse(JSON.parse(fs.readFileSync(trafficFile, 'utf8')));
      } catch {
        warn(`${trafficFile} is damaged. Counting goes on from what the server already has.`);
        return [];
      }
    },
    saveEntries(entries: Entry[]): void {
      const text = JSON.stringify(entries);
      if (text === saved) return;
      replaceFile(trafficFile, text);
      saved = text;
    },
  };
}

export type NodeFolder = ReturnType<typeof openNodeFolder>;
