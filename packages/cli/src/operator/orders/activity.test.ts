import { describe, expect, it } from 'vitest';
import { matchActivity } from './match.ts';
import { readCents } from './money.ts';
import { readActivity } from './read-activity.ts';

const HEADER = 'Transaction ID,Date,Transaction Type,Currency,Amount,Fee,Net Amount,Status,Notes';
const [FIRST, SECOND] = ['HF-7K3M-9QXT', 'HF-ACDE-2345'];

const line = ({ id = 't1', type = 'P2P', currency = 'USD', amount = '$35.00', status = 'COMPLETE', note = FIRST }) =>
  [id, '2026-10-01 18:22:11 EDT', type, currency, amount, '-$1.00', '$34.00', status, note].join();
const file = (...rows) => [HEADER, ...rows.map(line)].join('\n');
const read = (text) => readActivity(Buffer.from(text));

function outcomes(rows, first = {}, second = {}) {
  const orders = [
    { id: 'a', reference: FIRST, amount: 35, status: 'held', transactionId: null, ...first },
    { id: 'b', reference: SECOND, amount: 35, status: 'open', transactionId: null, ...second },
  ];
  const { matches, unmatched } = matchActivity(read(file(...rows)), orders);
  return [...matches, ...unmatched]
    .sort((a, b) => a.row.line - b.row.line)
    .map(({ order, reason }) => reason ?? order.reference);
}

describe('reading', () => {
  const plain = file({}, { id: 't2', note: 'café' });

  it.each([
    ['a byte-order mark', `\ufeff${plain}`],
    ['UTF-16 LE', Buffer.from(`\ufeff${plain}`, 'utf16le')],
    ['UTF-16 BE', Buffer.from(`\ufeff${plain}`, 'utf16le').swap16()],
    ['full-width characters', plain.replace('USD,$35', 'ＵＳＤ,$３５')],
    ['semicolons', plain.replaceAll(',', ';')],
    ['tabs and CRLF', plain.replaceAll(',', '\t').replaceAll('\n', '\r\n')],
    ['another style of header', plain.replace(HEADER, HEADER.toUpperCase().replaceAll(' ', '_'))],
    ['columns in another order', plain.replace(/^.*$/gm, (row) => row.split(',').reverse().join())],
  ])('gives the same rows with %s', (_, text) => {
    expect(read(text)).toEqual(read(plain));
    expect(read(text)[1]).toMatchObject({ line: 3, id: 't2', amount: '$35.00', note: 'café' });
  });

  it('reads a file that is not UTF-8 only in the encoding that is named', () => {
    const bytes = Buffer.from(plain, 'latin1');
    expect(() => readActivity(bytes)).toThrow('not UTF-8');
    expect(readActivity(bytes, 'windows-1252')).toEqual(read(plain));
  });

  it('counts lines as an editor does, past a title, blank rows, a long note and a second header', () => {
    const text = ['Activity, October', '', HEADER, line({ note: '"one\ntwo"' }), ',,,', '', HEADER, line({})];
    expect(read(text.join('\r\n')).map((row) => row.line)).toEqual([4, 9]);
  });

  it.each([
    [' \n', 'The file is empty.'],
    ['PK\x03\x04\0\0', 'The file is not CSV text.'],
    ['name,url\na,b', 'The file has no header line'],
    [plain.replace('Notes', 'Memo'), 'The header on line 1 has no column named "Notes".'],
    [plain.replace('Net Amount', 'amount'), 'two columns named "Amount"'],
    [file({}, { note: '"open' }, {}), 'Line 3 has a quotation mark that is not closed properly.'],
  ])('names the cause when it cannot read a file (%#)', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  it.each([
    ['$50.00', 5000],
    ['-$12.00', -1200],
    ['($370)', -37_000],
    ['−35', -3500],
    ['+ $35.5', 3550],
    ['35,00 USD', 3500],
    ['$1,035.00', 103_500],
    ['35.000', undefined],
    ['€35.00', undefined],
    ['', undefined],
  ])('reads the amount "%s"', (text, cents) => {
    expect(readCents(text)).toBe(cents);
  });
});

describe('matching', () => {
  it.each([FIRST, 'for hf 7k3m 9qxt thanks', '7K3M9QXT', 'hf–7k3m–9qxt 🔑'])('finds the order in "%s"', (note) => {
    expect(outcomes([{ note, status: 'Payment Deposited' }])).toEqual([FIRST]);
  });

  it.each([
    [{ note: 'HF-7K3M-9QXY' }, "No order's reference is in the note."],
    [{ note: `${FIRST} ${SECOND}` }, `Ambiguous: the note names ${FIRST} and ${SECOND}.`],
    [{ note: `${FIRST} hf-2222-2222` }, `Ambiguous: the note names ${FIRST}, and a reference that no order has.`],
    [{ amount: '$34.99' }, `Short by $0.01: ${FIRST} is for $35.`],
    [{ amount: '$50' }, `Over-paid by $15.00: ${FIRST} is for $35.`],
    [{ amount: 'lots' }, 'The amount "lots" cannot be read. Write it like $35.00.'],
    [{ amount: '($35)' }, 'Outgoing.'],
    [{ type: 'Sent P2P' }, 'Outgoing.'],
    [{ status: 'PAYMENT REFUNDED' }, 'Refunded.'],
    [{ status: 'FAILED' }, 'Not completed: its status is "FAILED".'],
    [{ status: 'INCOMPLETE' }, 'Not completed: its status is "INCOMPLETE".'],
    [{ id: 'Total', status: '' }, 'It has no status, so it is not a transaction.'],
    [{ currency: 'GBP' }, 'Not in US dollars: its currency is "GBP".'],
    [{ id: '' }, 'It has no usable transaction ID.'],
    [{ note: `${FIRST},more` }, 'It has more cells than the header has columns.'],
  ])('lists %o', (row, reason) => {
    expect(outcomes([row])).toEqual([reason]);
  });

  it('chooses neither of two payments for one order, nor of two orders for one transaction', () => {
    expect(outcomes([{}, { id: 't2' }])).toEqual([3, 2].map((n) => `Ambiguous: line ${n} also pays for ${FIRST}.`));
    expect(outcomes([{}, { note: SECOND }])).toEqual(
      [3, 2].map((n) => `Ambiguous: line ${n} has the same transaction ID and other details.`),
    );
  });

  it('takes a repeated row once, and a payment that worked after one that failed', () => {
    expect(outcomes([{}, {}])).toEqual([FIRST, 'It repeats line 2.']);
    expect(outcomes([{ id: 't0', status: 'FAILED' }, {}])[1]).toBe(FIRST);
  });

  it('does not take a payment that was given back, and says when its order still counts', () => {
    expect(outcomes([{}, { id: 't2', amount: '-$35.00' }])).toEqual([
      `Possibly refunded: line 3 gives money back for ${FIRST}.`,
      'Outgoing.',
    ]);
    expect(outcomes([{ status: 'REFUNDED', note: '' }], { status: 'confirmed', transactionId: 't1' })).toEqual([
      `Refunded. ${FIRST} still counts until you revoke it.`,
    ]);
  });

  it('respects what was decided before', () => {
    expect(outcomes([{}], { status: 'revoked' })[0]).toMatch(/was revoked/);
    expect(outcomes([{}], { transactionId: 't0' })).toEqual([`${FIRST} was already paid by transaction t0.`]);
    expect(outcomes([{}], {}, { transactionId: 't1' })).toEqual([`This transaction has already paid for ${SECOND}.`]);
  });
});
