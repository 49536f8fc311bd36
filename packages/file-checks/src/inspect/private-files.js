/**
 * Knows the files that Holdfast writes by their contents, so under any name and in any folder. It cannot see into
 * pictures, or into archives that the basic checks cannot open. A mistake the other way costs only a "not scanned".
 */
import { asText, hasAt } from './bytes.js';
import { walkParts } from './parts.js';

/** A file is private if it has every pattern of any one line. */
const SIGNATURES = [
  // The command's device.json and credential.json.
  [/"server"\s*:\s*"https?:/, /"username"\s*:/, /"token"\s*:\s*"/],
  // A recovery kit, its key alone, and backup codes.
  [/Holdfast Recovery Kit/],
  [/-(?:[\dA-HJKMNP-TV-Z]{4}-){6}[\dA-HJKMNP-TV-Z]{4}\b/],
  [/Holdfast backup codes/],
  // Exports: our plain JSON, snapshots and dumps, then CSV, CXF, Bitwarden's JSON and the command's.
  [/"format"\s*:\s*"holdfast-/],
  [/holdfast[_ ]?type\b/i],
  [/"exporterRpId"\s*:/],
  [/"encrypted"\s*:\s*false/, /"folders"\s*:/],
  [/"siteName"\s*:\s*"/],
  // A VPN device's file.
  [/\[Interface\]/, /PrivateKey\s*=/],
  // A browser's storage.
  [/holdfast\.(?:device|offline|resume)\b/],
];

/** Our encrypted export, and KeePass's. Whoever has one can guess its passphrase without limit. */
const ENCRYPTED_MAGIC_BYTES = ['HOLDFAST\0', '\x03\xd9\xa2\x9a'];

/** A page that was printed to PDF, as a kit is, has a title that ends in our name: in Latin or UTF-16, or in hex. */
const PRINTED_PAGE = /Holdfast\)|H\0o\0l\0d\0f\0a\0s\0t\)|0048006[Ff]006[Cc]00640066006100730074>/;

/** ClamAV's own limit. This search costs far less for each part than the checks do. */
const MAX_PARTS = 10_000;

/** An editor or a shell's redirection may have saved it as UTF-16. @param {Uint8Array} bytes */
function textOf(bytes) {
  if (hasAt(bytes, 0, '\xff\xfe')) return new TextDecoder('utf-16le').decode(bytes);
  return hasAt(bytes, 0, '\xfe\xff') ? new TextDecoder('utf-16be').decode(bytes) : asText(bytes);
}

/** @param {import('./parts.js').Part} part */
function isPrivate({ bytes, part }) {
  if (ENCRYPTED_MAGIC_BYTES.some((start) => hasAt(bytes, 0, start))) return true;
  const text = textOf(bytes);
  return (part === 'pdf' && PRINTED_PAGE.test(text)) || SIGNATURES.some((all) => all.every((sign) => sign.test(text)));
}

/**
 * Why the server may not examine a file, or null if it may. One that is too large to search is withheld too.
 * @param {Uint8Array} contents @returns {Promise<'private' | 'over-limits' | null>}
 */
export async function reasonToWithhold(contents) {
  let isOverLimits = false;
  for await (const each of walkParts('', contents, MAX_PARTS)) {
    if (typeof each === 'string') isOverLimits ||= each === 'over-limits';
    else if (isPrivate(each)) return 'private';
  }
  return isOverLimits ? 'over-limits' : null;
}
