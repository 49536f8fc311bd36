import { execFileSync } from 'node:child_process';
import dgram from 'node:dgram';
import { once } from 'node:events';
import fs from 'node:fs';
import https from 'node:https';
import net from 'node:net';
import path from 'node:path';
import { openTestService, removeFolder, requireProgram, tempFolder } from '@holdfast/service-kit/testing';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { answerAddresses, checkOf, newUser, NO_SOURCE } from '../../testing/client.ts';
import { cname, host, mx, startDnsmasq, txt } from '../../testing/dnsmasq.ts';
import { emailHealthService } from '../index.ts';
import { checkDomain } from './checks.ts';

const JOB = { signal: new AbortController().signal, progress: () => undefined };
const soundZone = (domain) => [
  mx(domain, `in.${domain}`),
  txt(domain, 'v=spf1 inclu', 'de:senders.example.org -a', 'll'),
  txt(domain, 'site-verification=1'),
  txt(`_dmarc.${domain}`, 'v=DMARC1; p=reject'),
  txt(`_mta-sts.${domain}`, 'v=STSv1; id=1'),
  txt(`_smtp._tls.${domain}`, `v=TLSRPTv1; rua=mailto:tls@${domain}`),
  host(`mta-sts.${domain}`, '127.0.0.1'),
];
const LONG = Array.from({ length: 50 }, (_, at) => ` ip4:192.0.2.${at}`);
const RECORDS = [
  ...['sound.example.org', 'unnamed.example.org'].flatMap(soundZone),
  txt(
    'senders.example.org',
    'v=spf1',
    ...[0, 1, 2, 3, 4].map((at) => LONG.slice(at * 10, at * 10 + 10).join('')),
    ' ~all',
  ),
  mx('null.example.org', '.', 0),
  txt('null.example.org', 'v=spf1 -all'),
  txt('null.example.org', 'v=spf1 ~all'),
  host('web.example.org', '192.0.2.1'),
  txt('web.example.org', 'v=spf1 include:loop.example.org -all'),
  txt('loop.example.org', 'v=spf1 redirect=web.example.org'),
  txt('_dmarc.web.example.org', 'v=DMARC1; p=reject; sp=quarantine; np=none'),
  host('www.web.example.org', '192.0.2.1'),
  txt('_mta-sts.web.example.org', 'v=STSv1; id=1'),
  txt('mail.corp', 'v=spf1 ip4:192.0.2.99 -all'),
  txt('includes.example.org', 'v=spf1 include:other.corp -all'),
  cname('alias.example.org', 'mail.corp'),
  cname('far.example.org', 'alias.example.org'),
  cname('near.example.org', 'senders.example.org'),
];
let dnsmasq;

beforeAll(async () => {
  dnsmasq = await startDnsmasq(RECORDS);
});
afterAll(() => dnsmasq.stop());

/** Only with `overrides`, which names the test's own port, is a policy fetched. */
async function check(domain, { servers = [dnsmasq.server], overrides } = {}) {
  const started = performance.now();
  const results = await checkDomain({ servers, offline: !overrides }, { domain, ownsDomain: true }, JOB, overrides);
  expect(performance.now() - started).toBeLessThan(3500);
  const types = results.flatMap(({ answer }) => answer?.findings.map(({ type }) => type) ?? []);
  return { results, types, of: (name) => results.find((result) => result.name === `dns-${name}`) };
}

/** A resolver that answers every question with this code, or without one stays silent. */
async function brokenResolver(code) {
  const socket = dgram.createSocket('udp4', (question, { port, address }) => {
    if (code === undefined) return;
    question.writeUInt16BE(0x8180 + code, 2);
    socket.send(question, port, address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void socket.close());
  return `127.0.0.1:${socket.address().port}`;
}

describe('records', () => {
  it('finds nothing wrong with a sound domain, whose records come in chunks', async () => {
    const { types, results, of } = await check('sound.example.org');
    expect(types).toEqual([]);
    expect(of('spf').answer.result).toContain('“v=spf1 include:senders.example.org -all”');
    expect(results.filter(({ failure }) => failure)).toEqual([
      { name: 'dns-mta-sts-policy', title: 'MTA-STS policy', failure: expect.stringContaining('not fetched') },
    ]);
  });

  it.each([
    ['null.example.org', 'mx_null spf_invalid dmarc_missing mta_sts_missing tls_rpt_missing'],
    ['web.example.org', 'mx_missing spf_invalid tls_rpt_missing'],
    ['www.web.example.org', 'mx_missing spf_missing mta_sts_missing tls_rpt_missing'],
    ['gone.web.example.org', 'mx_missing spf_missing dmarc_weak mta_sts_missing tls_rpt_missing'],
  ])('finds the faults of %s', async (domain, types) => {
    expect((await check(domain)).types).toEqual(types.split(' '));
  });

  it.each([
    ['refuses', 'sound.example.net', async () => dnsmasq.server, /refused/],
    ['fails', 'sound.example.org', () => brokenResolver(2), /SERVFAIL/],
    ['is silent', 'sound.example.org', () => brokenResolver(), /did not answer in time/],
  ])('checks nothing, and asks to try again, when the resolver %s', async (_, domain, start, reason) => {
    const { results } = await check(domain, { servers: [await start()] });
    expect(results.map(({ answer, failure, retryInSeconds }) => [answer, failure, retryInSeconds])).toEqual(
      Array(6).fill([undefined, expect.stringMatching(reason), 30]),
    );
  });

  it.each(['other.corp', 'includes.example.org', 'alias.example.org', 'far.example.org'])(
    'tells nothing of a name outside the public suffixes, when it starts from %s',
    async (domain) => {
      const { results, of } = await check(domain);
      expect(of('spf')).toEqual({
        name: 'dns-spf',
        title: expect.any(String),
        failure: expect.stringContaining('not a name on the public internet'),
      });
      expect(JSON.stringify(results)).not.toContain('192.0.2.99');
      expect(dnsmasq.log()).not.toContain('other.corp');
    },
  );

  it('follows an alias to a public name', async () => {
    expect((await check('near.example.org')).of('spf').answer.result).toContain('~all');
  });

  it('goes on to the second resolver when the first is silent', async () => {
    const { of } = await check('sound.example.org', { servers: [await brokenResolver(), dnsmasq.server] });
    expect(of('mx').answer.result).toContain('in.sound.example.org');
  });
});

describe('the MTA-STS policy', () => {
  const POLICY = 'version: STSv1\nmode: enforce\nmx: *.sound.example.org\nmax_age: 86400\n';
  let server, trusted, respond, connections, requests;

  beforeAll(async () => {
    const folder = tempFolder();
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -keyout key -out cert
      -subj /CN=test -addext subjectAltName=DNS:mta-sts.sound.example.org`;
    execFileSync(requireProgram('openssl', 'openssl'), request.split(/\s+/), { cwd: folder, stdio: 'pipe' });
    const [key, cert] = ['key', 'cert'].map((name) => fs.readFileSync(path.join(folder, name), 'utf8'));
    removeFolder(folder);
    server = https.createServer({ key, cert }, ({ headers, url }, response) => {
      requests.push(`${headers.host.split(':')[0]}${url}`);
      respond(response);
    });
    server.on('connection', () => connections++);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    trusted = { port: server.address().port, ca: cert, isAllowed: (address) => address === '127.0.0.1' };
  });
  beforeEach(() => {
    [connections, requests, respond] = [0, [], (response) => response.end(POLICY)];
  });
  afterAll(() => void server.close());

  const policyOf = async (domain, overrides) => (await check(domain, { overrides })).of('mta-sts-policy');

  it('is fetched from the address that was checked', async () => {
    expect((await policyOf('sound.example.org', trusted)).answer).toMatchObject({
      result: expect.stringContaining('is enforced'),
      findings: [],
    });
    expect(requests).toEqual(['mta-sts.sound.example.org/.well-known/mta-sts.txt']);
  });

  it('is never fetched from loopback under the real rule', async () => {
    const { failure, retryInSeconds } = await policyOf('sound.example.org', { ...trusted, isAllowed: undefined });
    expect([failure, retryInSeconds, connections]).toEqual([expect.stringContaining('never connects'), undefined, 0]);
  });

  it('is not fetched when only some of its addresses are allowed', async () => {
    const second = net.createServer((socket) => {
      connections++;
      socket.destroy();
    });
    await once(second.listen(trusted.port, '127.0.0.2'), 'listening');
    onTestFinished(() => void second.close());
    const mixed = await startDnsmasq([...RECORDS, host('mta-sts.sound.example.org', '127.0.0.2')]);
    onTestFinished(() => mixed.stop());
    const { of } = await check('sound.example.org', { servers: [mixed.server], overrides: trusted });
    expect([of('mta-sts-policy').failure, connections]).toEqual([expect.stringContaining('never connects'), 0]);
  });

  it.each([
    ['a certificate for another name', 'unnamed.example.org', {}, 'certificate is not valid'],
    ['a certificate from an unknown authority', 'sound.example.org', { ca: undefined }, 'certificate is not valid'],
    ['no address', 'web.example.org', {}, 'no A or AAAA'],
  ])('is unusable with %s', async (_, domain, overrides, cause) => {
    expect((await policyOf(domain, { ...trusted, ...overrides })).answer.result).toContain(cause);
    expect(requests).toEqual([]);
  });

  it.each([
    ['it redirects', (response) => response.writeHead(302, { location: '/elsewhere' }).end()],
    ['HTTP 404', (response) => response.writeHead(404).end(POLICY)],
    ['larger than 64 KiB', (response) => response.write(POLICY.padEnd(100_000))],
  ])('is unusable: %s', async (cause, answer) => {
    respond = answer;
    const { answer: verdict, failure } = await policyOf('sound.example.org', trusted);
    // Only a result without a failure can resolve what an earlier policy showed.
    expect(failure).toMatch(/cannot be read/);
    expect(verdict.findings).toMatchObject([
      { type: 'mta_sts_policy_invalid', description: expect.stringContaining(cause) },
    ]);
    expect(requests).toHaveLength(1);
  });

  it.each([
    ['HTTP 503', (response) => response.writeHead(503).end()],
    ['could not be reached', (response) => response.destroy()],
    ['did not answer in time', (response) => response.write(POLICY)],
  ])('is not checked: %s', async (reason, answer) => {
    respond = answer;
    expect(await policyOf('sound.example.org', trusted)).toMatchObject({
      failure: expect.stringContaining(reason),
      retryInSeconds: 30,
    });
  });
});

it('counts the records of the user’s own domain only, through a repair and an outage', async () => {
  const zoneWith = (spf) => [
    ...soundZone('own.example.org').filter((line) => !line.includes('v=spf1')),
    txt('own.example.org', spf),
  ];
  const resolver = await startDnsmasq(zoneWith('v=spf1 +all'));
  onTestFinished(() => resolver.stop());
  const service = await openTestService(emailHealthService, { HOLDFAST_DNS_SERVERS: resolver.server });
  onTestFinished(() => service.close());
  await answerAddresses(service, () => NO_SOURCE);
  expect(resolver.log()).not.toContain('query[');

  const user = newUser(service);
  const { id } = (await user.add('ada@own.example.org')).body;
  const own = (ownsDomain) => user.call('PATCH', `/accounts/${id}`, { ownsDomain });
  const scan = () => user.call('POST', `/accounts/${id}/check`).then(() => user.scanned(id));
  expect(checkOf(await user.scanned(id), 'dns-spf').result).toContain('lets anyone send');
  expect(resolver.log()).toContain('query[TXT] own.example.org');
  expect(await user.issues()).toEqual([]);

  await own(true);
  expect((await user.scanned(id)).healthScore).toBe(75);
  await resolver.serve(zoneWith('v=spf1 -all'));
  await scan();
  expect(await user.issues()).toMatchObject([{ issueType: 'spf_permissive', resolvedBy: 'scan' }]);

  await resolver.serve(zoneWith('v=spf1 +all'));
  const { result, checkedAt } = checkOf(await scan(), 'dns-spf');
  await resolver.kill();
  const down = await scan();
  const lastGood = { result, checkedAt, reason: expect.stringContaining('could not be reached') };
  expect(checkOf(down, 'dns-spf')).toMatchObject(lastGood);
  expect([down.healthScore, await user.open()]).toEqual([75, ['spf_permissive']]);
  expect(Date.parse(down.scan.nextAt) - Date.now()).toBeLessThan(60_000);

  expect(checkOf((await own(false)).body, 'dns-spf')).toMatchObject(lastGood);
  expect(await user.open()).toEqual([]);
});
