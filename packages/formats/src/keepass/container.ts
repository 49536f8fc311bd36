/** The encrypted wrapping around a KeePass file's XML. */
import { HoldfastError, LIMITS } from '@holdfast/contracts';
import { concat, utf8 } from '@holdfast/crypto';
import { gzipSync } from 'fflate';
import type { BinaryStream as Stream, KdbxHeader as Header } from 'kdbxweb';
import { importErrors } from '../errors.ts';
import type { Bytes, ReadOptions } from '../types.ts';
import { keyInFile } from './key-file.ts';
import { type Credentials, keysFor } from './keys.ts';
import { bufferOf, kdbxweb } from './library.ts';

const { BinaryStream, ByteUtils, Consts, CryptoEngine, HashedBlockTransform, HmacBlockTransform } = kdbxweb;
const { Int64, Kdbx, KdbxContext, KdbxError, KdbxHeader, ProtectSaltGenerator, VarDictionary } = kdbxweb;

const KEEPASS_1_SIGNATURE = 0x65;
const EMPTY = new ArrayBuffer(0);

/** Hides or reveals a protected value. They share one key stream, so it is called in document order. */
export type Mask = (value: Uint8Array) => Uint8Array;

export interface Contents {
  xml: Bytes;
  mask: Mask;
  /** Version 3 vouches for its header only by repeating this in the XML. */
  headerHash?: Bytes;
}

const HARDWARE_KEY = 'If it needs a hardware key or a Windows account, save a copy without that.';

function wrongKey({ passphrase, keyFile }: ReadOptions) {
  const cause = !keyFile
    ? 'That passphrase does not open this file. If it has a key file, give that too.'
    : passphrase
      ? 'That passphrase and key file do not open this file.'
      : 'That key file alone does not open this file. If it has a passphrase, give that too.';
  return importErrors.wrongPassphrase(`${cause} ${HARDWARE_KEY}`);
}

async function credentialsToTry({ passphrase, keyFile }: ReadOptions): Promise<Credentials[]> {
  if (!keyFile) return [{ passphrase }];
  const fileKey = await keyInFile(keyFile);
  // Beside a key file, apps store "no passphrase" in both ways. In a script, the passphrase may be for the new file.
  return (passphrase ? [passphrase, undefined] : [undefined, '']).map((each) => ({ passphrase: each, fileKey }));
}

const newContext = () => new KdbxContext({ kdbx: new Kdbx() });
const usesAes = (header: Header) => header.dataCipherUuid?.id === Consts.CipherId.Aes;

async function maskFor({ protectedStreamKey = EMPTY, crsAlgorithm = 0 }: Header): Promise<Mask> {
  const stream = await ProtectSaltGenerator.create(protectedStreamKey, crsAlgorithm);
  return (value) => new Uint8Array(stream.getSalt(value.length)).map((byte, index) => byte ^ (value[index] ?? 0));
}

async function aesWith(key: ArrayBuffer) {
  const aes = CryptoEngine.createAesCbc();
  await aes.importKey(key);
  return aes;
}

async function decrypt(header: Header, key: ArrayBuffer, data: ArrayBuffer): Promise<ArrayBuffer> {
  const iv = header.encryptionIV ?? EMPTY;
  return usesAes(header) ? (await aesWith(key)).decrypt(data, iv) : CryptoEngine.chacha20(data, key, iv);
}

const headerHmac = async (hmacKey: ArrayBuffer, headerBytes: ArrayBuffer) =>
  CryptoEngine.hmacSha256(await HmacBlockTransform.getHmacKey(hmacKey, new Int64(0xffffffff, 0xffffffff)), headerBytes);

async function unpack(header: Header, data: ArrayBuffer): Promise<Bytes> {
  if (header.compression !== Consts.CompressionAlgorithm.GZip) return new Uint8Array(data);
  const reader = new Blob([data]).stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const parts: Bytes[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > LIMITS.importBytes) {
      await reader.cancel();
      throw importErrors.tooLarge();
    }
    parts.push(next.value);
  }
  return concat(parts);
}

/** Undefined if the credentials are wrong, as for version 4. */
async function openVersion3(stream: Stream, header: Header, credentials: Credentials): Promise<Contents | undefined> {
  const headerHash = new Uint8Array(await CryptoEngine.sha256(stream.readBytesNoAdvance(0, stream.pos)));
  const data = stream.readBytesToEnd();
  if (data.byteLength < 48) throw importErrors.cutOff('KeePass');
  const { cipherKey } = await keysFor(credentials, header);
  // The start is tried alone, with a block of padding after it, to tell a wrong passphrase from a cut-off end.
  const padding = usesAes(header) ? await (await aesWith(cipherKey)).encrypt(EMPTY, data.slice(16, 32)) : EMPTY;
  const start = concat([new Uint8Array(data, 0, 32), new Uint8Array(padding)]);
  if (!ByteUtils.arrayBufferEquals(await decrypt(header, cipherKey, bufferOf(start)), header.streamStartBytes ?? EMPTY))
    return undefined;
  const packed = await HashedBlockTransform.decrypt((await decrypt(header, cipherKey, data)).slice(32));
  return { xml: await unpack(header, packed), mask: await maskFor(header), headerHash };
}

async function openVersion4(stream: Stream, header: Header, credentials: Credentials): Promise<Contents | undefined> {
  const headerBytes = stream.readBytesNoAdvance(0, stream.pos);
  const [hash, hmac] = [stream.readBytes(32), stream.readBytes(32)];
  if (hmac.byteLength < 32 || !ByteUtils.arrayBufferEquals(hash, await CryptoEngine.sha256(headerBytes)))
    throw importErrors.cutOff('KeePass');
  const { cipherKey, hmacKey } = await keysFor(credentials, header);
  if (!ByteUtils.arrayBufferEquals(hmac, await headerHmac(hmacKey, headerBytes))) return undefined;
  const packed = await decrypt(header, cipherKey, await HmacBlockTransform.decrypt(stream.readBytesToEnd(), hmacKey));
  const inner = new BinaryStream(bufferOf(await unpack(header, packed)));
  header.readInnerHeader(inner, newContext());
  return { xml: new Uint8Array(inner.readBytesToEnd()), mask: await maskFor(header) };
}

export async function openContainer(bytes: Bytes, options: ReadOptions): Promise<Contents> {
  if (bytes[4] === KEEPASS_1_SIGNATURE)
    throw importErrors.unreadable('This is a KeePass 1 file. Open it in KeePassXC or KeePass 2, and save it as KDBX.');
  try {
    const stream = new BinaryStream(bufferOf(bytes));
    const header = KdbxHeader.read(stream, newContext());
    if (!usesAes(header) && header.dataCipherUuid?.id !== Consts.CipherId.ChaCha20)
      throw importErrors.unreadable(
        'This KeePass file uses a cipher that Holdfast does not have, such as Twofish. Save it again with AES or ChaCha20.',
      );
    if (!options.passphrase && !options.keyFile) throw importErrors.passphraseRequired('KeePass', 'Passphrase', true);
    for (const credentials of await credentialsToTry(options)) {
      const rest = new BinaryStream(bufferOf(bytes));
      rest.readBytes(stream.pos);
      const contents = await (header.versionMajor < 4 ? openVersion3 : openVersion4)(rest, header, credentials);
      if (contents) return contents;
    }
    throw wrongKey(options);
  } catch (error) {
    if (error instanceof HoldfastError) throw error;
    throw error instanceof KdbxError && error.code === Consts.ErrorCodes.InvalidVersion
      ? importErrors.unreadable(
          'This KeePass file is of a version that Holdfast cannot read. Save it as KDBX 3.1 or 4.',
        )
      : importErrors.cutOff('KeePass');
  }
}

/** KDBX 4 with AES-256, and Argon2id at 64 MiB, 3 passes and 4 lanes. */
export function newHeader(): Header {
  const header = KdbxHeader.create();
  header.setKdf(Consts.KdfId.Argon2id);
  header.kdfParameters?.set('M', VarDictionary.ValueType.UInt64, new Int64(64 * 1024 * 1024));
  header.kdfParameters?.set('I', VarDictionary.ValueType.UInt64, new Int64(3));
  header.kdfParameters?.set('P', VarDictionary.ValueType.UInt32, 4);
  return header;
}

export async function sealContainer(header: Header, credentials: Credentials, xmlWith: (mask: Mask) => string) {
  header.generateSalts();
  const [outer, inner] = [new BinaryStream(), new BinaryStream()];
  header.write(outer);
  header.writeInnerHeader(inner, newContext());
  const packed = gzipSync(concat([new Uint8Array(inner.getWrittenBytes()), utf8(xmlWith(await maskFor(header)))]));
  const { cipherKey, hmacKey } = await keysFor(credentials, header);
  const encrypted = await (await aesWith(cipherKey)).encrypt(bufferOf(packed), header.encryptionIV ?? EMPTY);
  const headerBytes = outer.getWrittenBytes();
  const parts = [
    headerBytes,
    await CryptoEngine.sha256(headerBytes),
    await headerHmac(hmacKey, headerBytes),
    await HmacBlockTransform.encrypt(encrypted, hmacKey),
  ];
  return concat(parts.map((part) => new Uint8Array(part)));
}
