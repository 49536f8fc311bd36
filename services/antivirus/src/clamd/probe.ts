/** As installed, clamd says `OK` of much that it has not seen into. Its settings cannot be asked for, so they are tried. */
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';

const pack = promisify(gzip);
const TEXT = Buffer.from('A file made to try the settings of clamd.');
/** clamd allows no MaxRecursion above 100. */
const TOO_DEEP = 101;
/** The start of a RAR whose headers are encrypted. Only a clamd that has the separate unrar library can tell. */
const ENCRYPTED_RAR = Buffer.from('526172211a0700ce997380000d00000000000000'.padEnd(256, 'a5'), 'hex');

async function encryptedZip(): Promise<Buffer> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, password: 'probe', zipCrypto: true });
  await writer.add('probe.txt', new Uint8ArrayReader(new Uint8Array(TEXT)));
  return Buffer.from(await writer.close());
}

async function deeplyNested(): Promise<Buffer> {
  let contents = TEXT;
  for (let depth = 0; depth < TOO_DEEP; depth++) contents = await pack(contents);
  return contents;
}

/** It unpacks to 1 GiB, and clamd names whichever limit it meets first. */
async function oversized(): Promise<Buffer> {
  return Buffer.concat(Array<Buffer>(64).fill(await pack(Buffer.alloc(16 * 1024 * 1024))));
}

export interface Capabilities {
  /** What the operator must change in clamd.conf. */
  requiredChanges: string[];
  opensRar: boolean;
}

export async function probe(scan: (contents: Buffer) => Promise<string>): Promise<Capabilities> {
  const says = async (contents: Buffer, alert: string) => (await scan(contents)).includes(`Heuristics.${alert}`);
  const requiredChanges = [];
  if (!(await says(await encryptedZip(), 'Encrypted.'))) requiredChanges.push('turn on AlertEncrypted');
  if (!(await says(await deeplyNested(), 'Limits.'))) requiredChanges.push('turn on AlertExceedsMax');
  // Otherwise a large file in a zip is cut short without a word.
  else if (await says(await oversized(), 'Limits.Exceeded.MaxFileSize'))
    requiredChanges.push('make MaxFileSize equal to MaxScanSize');
  return { requiredChanges, opensRar: await says(ENCRYPTED_RAR, 'Encrypted.') };
}
