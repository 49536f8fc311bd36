import { base64 } from '@scure/base';
import { importErrors } from '../errors.ts';
import type { Bytes, ReadOptions, ReadResult } from '../types.ts';
import { decodeContents } from '../unpack/text.ts';
import { openContainer } from './container.ts';
import { readDocument } from './read-document.ts';
import { childOf, parseXml, textOf } from './xml-tree.ts';

export async function readKdbx(bytes: Bytes, options: ReadOptions): Promise<ReadResult> {
  const { xml, mask, headerHash } = await openContainer(bytes, options);
  const file = parseXml(decodeContents(xml, 'KeePass'), mask);
  const statedHash = textOf(childOf(file, 'Meta'), 'HeaderHash').trim();
  if (headerHash && statedHash && statedHash !== base64.encode(headerHash)) throw importErrors.cutOff('KeePass');
  return readDocument(file, 'KeePass KDBX');
}
