import { expect, it } from 'vitest';
import { TrafficCounter } from './traffic-counter.ts';

const grant = (connectionId, more) => ({
  connectionId,
  publicKey: 'key',
  counted: { sent: 0, received: 0 },
  stopAtBytes: null,
  ...more,
});
const showing = (sent, received, handshakeAt = 0) => new Map([['key', { sent, received, handshakeAt }]]);
const totals = (trafficCounter) =>
  trafficCounter.readings(0).map(({ connectionId, sent, received }) => [connectionId, sent, received]);

it('counts each byte once across a reset of the counters, a crash and a lost interface', () => {
  let trafficCounter = new TrafficCounter([]);
  trafficCounter.open([grant('a')]);
  for (const peers of [showing(100, 200), showing(100, 200), showing(10, 20)]) trafficCounter.count(peers);
  expect(totals(trafficCounter)).toEqual([['a', 110, 220]]);

  trafficCounter = new TrafficCounter(structuredClone(trafficCounter.entries));
  trafficCounter.count(showing(15, 25));
  trafficCounter.count(new Map());
  expect(trafficCounter.open([grant('a')])).toHaveLength(1);
  trafficCounter.count(showing(1000, 1000));
  expect(totals(trafficCounter)).toEqual([['a', 1115, 1225]]);
});

it('goes on from the server’s count, and runs the allowance down by itself', () => {
  const trafficCounter = new TrafficCounter([]);
  const limited = grant('a', { counted: { sent: 400, received: 500 }, stopAtBytes: 1000 });
  expect(trafficCounter.bytesLeft(limited)).toBe(100);
  trafficCounter.open([limited]);
  trafficCounter.count(showing(30, 30));
  expect(trafficCounter.bytesLeft(limited)).toBe(40);
  trafficCounter.count(showing(30, 300));
  expect(trafficCounter.bytesLeft(limited)).toBe(0);
  expect(trafficCounter.bytesLeft(grant('a'))).toBeNull();
});

it('starts a device’s next connection afresh, and keeps the last one until it is reported', () => {
  const trafficCounter = new TrafficCounter([]);
  trafficCounter.open([grant('a')]);
  trafficCounter.count(showing(7, 7, 90));
  expect([trafficCounter.closeAllBut([grant('a')]), trafficCounter.open([grant('a')])]).toEqual([new Set(['key']), []]);
  expect(trafficCounter.readings(100)).toMatchObject([{ handshakeSecondsAgo: 10 }]);

  expect([trafficCounter.closeAllBut([grant('b')]), trafficCounter.open([grant('b')])]).toEqual([
    new Set(),
    [grant('b')],
  ]);
  trafficCounter.count(showing(9, 9));
  expect(trafficCounter.readings(100)).toEqual([
    { connectionId: 'a', sent: 7, received: 7, handshakeSecondsAgo: null },
    { connectionId: 'b', sent: 9, received: 9, handshakeSecondsAgo: null },
  ]);
  trafficCounter.forgetClosed();
  expect(totals(trafficCounter)).toEqual([['b', 9, 9]]);
});
