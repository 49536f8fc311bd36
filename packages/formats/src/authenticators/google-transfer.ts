/** Google Authenticator's only export: a protobuf message in an address, which it shows as one or more QR codes. */
import { base64Decode, BinaryReader, WireType } from '@bufbuild/protobuf/wire';
import { pluralForm } from '@holdfast/humanize';
import { decodeText } from '@holdfast/text';
import { base32nopad } from '@scure/base';
import { importErrors } from '../errors.ts';
import type { Collector } from '../readers/collector.ts';
import { Draft } from '../readers/draft.ts';
import { addressOf, putLabelled } from './account.ts';

const PAYLOAD = { accounts: 1, version: 2, batchSize: 3, batchIndex: 4, batchId: 5 };
const ACCOUNT = { secret: 1, name: 2, issuer: 3, algorithm: 4, digits: 5, kind: 6, counter: 7 };
// By the value of each enum, where 0 is "unspecified".
const ALGORITHMS = ['SHA1', 'SHA1', 'SHA256', 'SHA512', 'MD5'];
const DIGITS = ['6', '6', '8', '7'];
const KINDS = ['totp', 'hotp', 'totp'];
const MAX_BATCH_SIZE = 1000;

const listFormat = new Intl.ListFormat('en-GB');

export const isTransferCode = (text: string) => /^otpauth-migration:/i.test(text);

/** A message's fields by their numbers. It throws if the message is cut off. */
function fieldsOf(message: Uint8Array) {
  const reader = new BinaryReader(message);
  const [numbers, lists] = [new Map<number, string>(), new Map<number, Uint8Array[]>()];
  while (reader.pos < reader.len) {
    const [field, type] = reader.tag();
    if (type === WireType.Varint) numbers.set(field, String(reader.int64()));
    else if (type !== WireType.LengthDelimited) reader.skip(type, field);
    else if (lists.has(field)) lists.get(field)?.push(reader.bytes());
    else lists.set(field, [reader.bytes()]);
  }
  return {
    number: (field: number) => numbers.get(field) ?? '0',
    list: (field: number) => lists.get(field) ?? [],
    bytes: (field: number) => lists.get(field)?.at(-1) ?? new Uint8Array(),
  };
}

function draftOf(message: Uint8Array): Draft {
  const { number, bytes } = fieldsOf(message);
  // A value from a later version of the app must make no codes, and not wrong ones.
  const named = (names: string[], field: number) => names[Number(number(field))] ?? 'unknown';
  const kind = named(KINDS, ACCOUNT.kind);
  const address = addressOf(kind, {
    secret: base32nopad.encode(bytes(ACCOUNT.secret)),
    algorithm: named(ALGORITHMS, ACCOUNT.algorithm),
    digits: named(DIGITS, ACCOUNT.digits),
    counter: kind === 'hotp' ? number(ACCOUNT.counter) : '',
  });
  const draft = new Draft();
  putLabelled(draft, decodeText(bytes(ACCOUNT.name)), decodeText(bytes(ACCOUNT.issuer)), address);
  return draft;
}

function parseCode(address: string) {
  try {
    // A plus is part of base 64, and may have been turned into a space on its way here.
    const data = decodeURIComponent(/[?&]data=([^&]*)/i.exec(address)?.[1] ?? '').replaceAll(' ', '+');
    const { number, list } = fieldsOf(base64Decode(data));
    const [size, index] = [Number(number(PAYLOAD.batchSize)), Number(number(PAYLOAD.batchIndex))];
    const drafts = list(PAYLOAD.accounts).map(draftOf);
    if (drafts.length > 0 && size <= MAX_BATCH_SIZE) return { data, drafts, size, index, id: number(PAYLOAD.batchId) };
  } catch {
    // Refused below, since the libraries' messages may quote the code.
  }
  return undefined;
}

/** Gathers the codes of a file, and knows which others belong with them. */
export class Transfer {
  readonly #collector: Collector;
  readonly #seen = new Set<string>();
  readonly #missing = new Map<string, { size: number; parts: Set<number> }>();
  readonly #unfinished: string[] = [];

  constructor(collector: Collector) {
    this.#collector = collector;
  }

  get isUsed(): boolean {
    return this.#seen.size > 0;
  }

  add(where: string, address: string): void {
    // No QR code holds more than a few thousand characters.
    const code = address.length > 100_000 || this.#seen.size >= MAX_BATCH_SIZE ? undefined : parseCode(address);
    if (!code) throw importErrors.unreadable(`${where}: this transfer code is cut off or damaged. Export it again.`);
    const { data, drafts, size, index, id } = code;
    if (this.#seen.has(data)) {
      this.#collector.skip(where, 'It repeats an earlier transfer code.');
      return;
    }
    this.#seen.add(data);
    for (const [position, draft] of drafts.entries()) this.#collector.add(`${where}, account ${position + 1}`, draft);
    // The size of the batch follows the accounts, so a code without it may have lost some of them too.
    if (size < 1) this.#unfinished.push(where);
    const batch = this.#missing.get(id) ?? { size, parts: new Set(Array.from({ length: size }, (_, at) => at + 1)) };
    batch.parts.delete(index + 1);
    this.#missing.set(id, batch);
  }

  /** Warnings about accounts that the app exported and the file lacks. */
  gaps(): string[] {
    const batches = [...this.#missing.values()].filter(({ parts }) => parts.size > 0);
    return [
      ...batches.map(({ size, parts }) => {
        const numbers = listFormat.format([...parts].map(String));
        const which = pluralForm(parts.size, `code ${numbers} is`, `codes ${numbers} are`);
        return `Google Authenticator showed ${size} codes for this transfer, and ${which} not here. Each holds other accounts, so import them all.`;
      }),
      ...this.#unfinished.map(
        (where) => `${where}: this transfer code may be cut off. Compare the accounts with the app’s.`,
      ),
    ];
  }
}
