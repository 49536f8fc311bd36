/** Authenticator apps' exports, made with Node's own cryptography and not with the readers'. */
import { createCipheriv, pbkdf2Sync, randomBytes, scryptSync } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { crc32, deflateSync } from 'node:zlib';
import { BinaryWriter, WireType } from '@bufbuild/protobuf/wire';
import { encode } from 'uqr';

export const SECRET = 'JBSWY3DPEHPK3PXP';
const SECRET_BYTES = Buffer.from('48656c6c6f21deadbeef', 'hex');

function seal(key, plain) {
  const nonce = randomBytes(12);
  const cipher = createCipheriv('aes-256-gcm', key, nonce);
  return { data: Buffer.concat([cipher.update(plain), cipher.final()]), nonce, tag: cipher.getAuthTag() };
}

export const aegis = (db) => ({ version: 1, header: { slots: null, params: null }, db });

export function sealedAegis(db, password, slotChanges = {}) {
  const [key, salt] = [randomBytes(32), randomBytes(32)];
  const [slot, body] = [seal(scryptSync(password, salt, 32, { N: 16 }), key), seal(key, JSON.stringify(db))];
  const paramsOf = ({ nonce, tag }) => ({ nonce: nonce.toString('hex'), tag: tag.toString('hex') });
  const wrapped = { key: slot.data.toString('hex'), key_params: paramsOf(slot) };
  const slots = [
    { type: 2, ...wrapped },
    { type: 1, ...wrapped, n: 16, r: 8, p: 1, salt: salt.toString('hex'), ...slotChanges },
  ];
  return { version: 1, header: { slots, params: paramsOf(body) }, db: body.data.toString('base64') };
}

export function sealedTwoFas(file, password) {
  const salt = randomBytes(256);
  const key = pbkdf2Sync(password, salt, 10_000, 32, 'sha256');
  function sealed(text) {
    const { data, tag, nonce } = seal(key, text);
    return [Buffer.concat([data, tag]), salt, nonce].map((part) => part.toString('base64')).join(':');
  }
  return { ...file, services: [], servicesEncrypted: sealed(JSON.stringify(file.services)), reference: sealed('x') };
}

/** Its fields are numbered from 1, in order. A list is a repeated field. */
function message(fields) {
  const writer = new BinaryWriter();
  for (const [index, field] of fields.entries())
    for (const value of [field].flat())
      if (typeof value === 'number') writer.tag(index + 1, WireType.Varint).int32(value);
      else writer.tag(index + 1, WireType.LengthDelimited).bytes(Buffer.from(value));
  return writer.finish();
}

export function transferCode(accounts, { size = 1, index = 0, id = -7 } = {}) {
  const messages = accounts.map(({ name, issuer = '', algorithm = 1, digits = 1, kind = 2, counter = 0 }) =>
    message([SECRET_BYTES, name, issuer, algorithm, digits, kind, counter]),
  );
  const data = Buffer.from(message([messages, 1, size, index, id])).toString('base64');
  return `otpauth-migration://offline?data=${encodeURIComponent(data)}`;
}

export function png(width, height, rows, { depth = 8, colour = 0 } = {}) {
  const number = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  function chunk(type, data) {
    const body = Buffer.concat([Buffer.from(type), data]);
    return [number(data.length), body, number(crc32(body))];
  }
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    ...chunk('IHDR', Buffer.concat([number(width), number(height), Buffer.of(depth, colour, 0, 0, 0)])),
    ...chunk('IDAT', deflateSync(rows)),
    ...chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** A progressive JPEG of 8 by 8 pixels. */
export function blankJpeg(scans) {
  const segment = (marker, ...data) => [0xff, marker, 0, data.length + 2, ...data];
  const scan = [...segment(0xda, 1, 1, 0, 0, 0, 0), 0];
  return new Uint8Array([
    ...[0xff, 0xd8],
    // A thumbnail's end is not the picture's.
    ...segment(0xe1, 0xff, 0xd9),
    ...segment(0xdb, 0, ...Array(64).fill(1)),
    ...segment(0xc2, 8, 0, 8, 0, 8, 1, 1, 0x11, 0),
    ...segment(0xc4, 0, 1, ...Array(16).fill(0)),
    ...Array(scans).fill(scan).flat(),
    ...[0xff, 0xd9],
  ]);
}

/** A grey PNG with a QR code of each text, one above the other. */
export function pictureOf(...texts) {
  const modules = texts.flatMap((text) => encode(text, { border: 4 }).data);
  const width = 3 * Math.max(...modules.map((row) => row.length));
  const rows = modules.flatMap((row) => {
    const pixels = Buffer.of(0, ...Array.from({ length: width }, (_, x) => (row[Math.floor(x / 3)] ? 0 : 255)));
    return [pixels, pixels, pixels];
  });
  return png(width, rows.length, Buffer.concat(rows));
}

export const loadQrReader = async () =>
  new Uint8Array(await readFile(createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm'))).buffer;
