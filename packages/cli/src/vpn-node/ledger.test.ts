import { expect, it } from 'vitest';
import { Ledger } from './ledger.ts';

const grant = (connectionId, more) => ({
  connectionId,
  publicKey: 'key',
  counted: { sent: 0, received: 0 },
  stopAtBytes: null,
  ...more,
});
const showing = (sent, received, handshakeAt = 0) => new Map([['key', { sent, received, handshakeAt }]]);
const totals = (ledger) => ledger.readings(0).map(({ connectionId, sent, received }) => [connectionId, sent, received]);

it('counts each byte once across a reset of the counters, a crash and a lost interface', () => {
  let ledger = new Ledger([]);
  ledger.open([grant('a')]);
  for (const peers of [showing(100, 200), showing(100, 200), showing(10, 20)]) ledger.count(peers);
  expect(totals(ledger)).toEqual([['a', 110, 220]]);

  ledger = new Ledger(structuredClone(ledger.entries));
  ledger.count(showing(15, 25));
  ledger.count(new Map());
  expect(ledger.open([grant('a')])).toHaveLength(1);
  ledger.count(showing(1000, 1000));
  expect(totals(ledger)).toEqual([['a', 1115, 1225]]);
});

it('goes on from the server’s count, and runs the allowance down by itself', () => {
  const ledger = new Ledger([]);
  const limited = grant('a', { counted: { sent: 400, received: 500 }, stopAtBytes: 1000 });
  expect(ledger.bytesLeft(limited)).toBe(100);
  ledger.open([limited]);
  ledger.count(showing(30, 30));
  expect(ledger.bytesLeft(limited)).toBe(40);
  ledger.count(showing(30, 300));
  expect(ledger.bytesLeft(limited)).toBe(0);
  expect(ledger.bytesLeft(grant('a'))).toBeNull();
});

it('starts a device’s next connection afresh, and keeps the last one until it is reported', () => {
  const ledger = new Ledger([]);
  ledger.open([grant('a')]);
  ledger.count(showing(7, 7, 90));
  expect([ledger.closeAllBut([grant('a')]), ledger.open([grant('a')])]).toEqual([new Set(['key']), []]);
  expect(ledger.readings(100)).toMatchObject([{ handshakeSecondsAgo: 10 }]);

  expect([ledger.closeAllBut([grant('b')]), ledger.open([grant('b')])]).toEqual([new Set(), [grant('b')]]);
  ledger.count(showing(9, 9));
  expect(ledger.readings(100)).toEqual([
    { connectionId: 'a', sent: 7, received: 7, handshakeSecondsAgo: null },
    { connectionId: 'b', sent: 9, received: 9, handshakeSecondsAgo: null },
  ]);
  ledger.forgetClosed();
  expect(totals(ledger)).toEqual([['b', 9, 9]]);
});
