import type { ReadResult } from '../types.ts';
import { readDocument } from './read-document.ts';
import { parseXml } from './xml-tree.ts';

export const readKeePassXml = (text: string): Promise<ReadResult> =>
  Promise.resolve().then(() => readDocument(parseXml(text), 'KeePass XML'));
