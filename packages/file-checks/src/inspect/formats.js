import { asText, hasAt, includes, positionsOf } from './bytes.js';

/**
 * What a file is, by its first bytes.
 * @typedef {'zip' | 'gzip' | 'compound' | 'pdf' | 'rar' | 'other-archive' | 'encrypted'} Format
 */

/** @type {[Format, number, string[]][]} */
const MAGIC_BYTES = [
  ['zip', 0, ['PK\x03\x04']],
  ['gzip', 0, ['\x1f\x8b\x08']],
  ['compound', 0, ['\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1']],
  ['rar', 0, ['Rar!\x1a\x07']],
  // 7z, xz, Zstandard, LZ4, cabinet, compiled help, Debian and RPM packages, xar and split zips.
  ['other-archive', 0, ['7z\xbc\xaf\x27\x1c', '\xfd7zXZ\0', '\x28\xb5\x2f\xfd', '\x04\x22\x4d\x18', 'MSCF\0\0\0\0']],
  ['other-archive', 0, ['ITSF\x03\0', '!<arch>\ndebian', '\xed\xab\xee\xdb', 'xar!\0', 'PK\x07\x08']],
  // ARJ and Microsoft's older compression.
  ['other-archive', 0, ['\x60\xea', 'SZDD\x88\xf0']],
  // bzip2, tar and ISO 9660.
  ['other-archive', 4, ['1AY&SY']],
  ['other-archive', 257, ['ustar\0', 'ustar  \0']],
  ['other-archive', 0x8001, ['CD001']],
  // age, OpenPGP, OpenSSL, LUKS, KeePass and Apple disk images.
  ['encrypted', 0, ['age-encryption.org/v1\n', '-----BEGIN AGE ENCRYPTED FILE-----', '-----BEGIN PGP MESSAGE-----']],
  ['encrypted', 0, ['\x8c\x0d\x04', 'Salted__', 'LUKS\xba\xbe', '\x03\xd9\xa2\x9a', 'encrcdsa']],
];

/** @param {Uint8Array} bytes @returns {Format | undefined} */
export function formatOf(bytes) {
  const found = MAGIC_BYTES.find(([, at, marks]) => marks.some((mark) => hasAt(bytes, at, mark)));
  return found?.[0] ?? (/%PDF-\d\.\d\s*[\r\n%]/.test(asText(bytes.subarray(0, 1024))) ? 'pdf' : undefined);
}

/** A zip is read from its end, so it can follow a picture or a program. @param {Uint8Array} bytes */
export const endsAsZip = (bytes) => includes(bytes.subarray(-(0xffff + 22)), 'PK\x05\x06');

/** Office wraps a document that has a password in a compound file, under this name. @param {Uint8Array} bytes */
export const holdsEncryptedPackage = (bytes) => includes(bytes, 'EncryptedPackage\0'.replace(/./g, '$&\0'));

/** @param {Uint8Array} bytes */
export function isEncryptedPdf(bytes) {
  for (const at of positionsOf(bytes, '/Encrypt'))
    if (/^\/Encrypt(\s+\d+\s+\d+\s+R|\s*<<)/.test(asText(bytes.subarray(at, at + 64)))) return true;
  return false;
}
