/** The key that a KeePass key file stands for. Any file can be one. */
import { sha256 } from '@holdfast/crypto';
import { decodeText } from '@holdfast/text';
import { base64, hex } from '@scure/base';
import { DOMParser, type Element, onErrorStopParsing } from '@xmldom/xmldom';
import { importErrors } from '../errors.ts';
import type { Bytes } from '../types.ts';

const KEY_BYTES = 32;
// KeePass's own are a few hundred bytes.
const MAX_XML_BYTES = 64 * 1024;

/** Undefined for any other file, other XML included. */
function keyFileElement(bytes: Bytes): Element | undefined {
  if (bytes.length > MAX_XML_BYTES) return undefined;
  try {
    const parser = new DOMParser({ onError: onErrorStopParsing });
    const root = parser.parseFromString(decodeText(bytes).trim(), 'text/xml').documentElement;
    return root?.tagName === 'KeyFile' ? root : undefined;
  } catch {
    return undefined;
  }
}

const withoutSpaces = (text: string | null | undefined) => (text ?? '').replace(/\s/g, '');
const damaged = () => importErrors.wrongPassphrase('This key file is damaged or mistyped. Use another copy of it.');

function decodeKey(text: string, coding: typeof hex): Bytes {
  try {
    return new Uint8Array(coding.decode(text));
  } catch {
    throw damaged();
  }
}

async function keyInXml(root: Element, data: Element): Promise<Bytes> {
  const version = Number.parseInt(withoutSpaces(root.getElementsByTagName('Version').item(0)?.textContent));
  if (version === 1) return decodeKey(withoutSpaces(data.textContent), base64);
  if (version !== 2) throw importErrors.wrongPassphrase('This key file is of a version that Holdfast cannot read.');
  const key = decodeKey(withoutSpaces(data.textContent), hex);
  // The start of the key's hash catches a slip in a file that was typed in from paper.
  if (!hex.encode(await sha256(key)).startsWith(withoutSpaces(data.getAttribute('Hash')).toLowerCase()))
    throw damaged();
  return key;
}

export async function keyInFile(bytes: Bytes): Promise<Bytes> {
  const root = keyFileElement(bytes);
  const data = root?.getElementsByTagName('Data').item(0);
  if (root && data) return keyInXml(root, data);
  if (bytes.length === KEY_BYTES) return bytes;
  const digits = bytes.length === 2 * KEY_BYTES ? String.fromCharCode(...bytes) : '';
  return /^[\da-f]+$/i.test(digits) ? decodeKey(digits, hex) : sha256(bytes);
}
