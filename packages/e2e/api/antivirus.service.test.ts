import fs from 'node:fs';
import path from 'node:path';
import { antivirusRoutes as routes, orderRoutes, SCAN_LIMITS } from '@holdfast/contracts';
import { packScanBatch } from '@holdfast/file-checks/report';
import { describe, expect, it } from 'vitest';
import { allRows } from '../support/all-rows.ts';
import { malwareAlertsOf, scanInMemory, uploadFromMemory } from '../support/antivirus.ts';
import * as samples from '../support/antivirus-samples.ts';
import { losingAnswers, offline, online } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';
import { useScanningDevice } from '../support/scanning-device.ts';

const { EICAR, EICAR_SHA256 } = samples;
const SHORT_WAIT = { timeout: 20_000 };
const TEXT = Buffer.from('An ordinary letter.');

const server = useServer();
const { device, api } = useScanningDevice(server);

const start = async (filesTotal) => ({
  id: (await api(routes.startVirusScan, { body: { scanType: 'full', engine: 'basic', filesTotal } })).id,
});
const CLEAN = { verdict: 'clean' };
const LINK = { verdict: 'not-scanned', path: 'link', reason: 'link' };
const THREAT = {
  verdict: 'threat',
  path: 'a.com',
  fileHash: EICAR_SHA256,
  threatName: 'Test',
  threatType: 'Test',
  severity: 'low',
  inside: null,
};
const send = (params, first, ...results) => api(routes.reportScanResults, { params, body: { first, results } });
const end = (params, status) => api(routes.endVirusScan, { params, body: { status } });
const latest = async () => (await api(routes.listVirusScans, {}))[0];

const malwareAlerts = () => malwareAlertsOf(server, device);

describe('a scan', () => {
  it('lists what could not be read, shows odd names as text, and keeps nothing of a clean file', async () => {
    const odd = `a\0b\n\u202e\ud800'); drop table x;--`;
    const secret = Buffer.from(`A private letter ${crypto.randomUUID()}`);
    const contents = { [odd]: EICAR, [`${'long/'.repeat(900)}end.com`]: EICAR, 'private-name.txt': secret };
    const files = [...Object.keys(contents), 'gone'].map((name) => ({ path: name, size: 68 }));
    const { scan } = await scanInMemory(api, contents, {
      files: [...files, { path: 'huge', size: SCAN_LIMITS.fileBytes + 1 }],
      read: async (file) => contents[file.path] ?? Promise.reject(new Error('No such file')),
      target: odd,
    });
    expect(scan).toMatchObject({ status: 'completed', filesScanned: 3, filesNotScanned: 2 });
    const { threats, notScanned } = await api(routes.getScanReport, { params: { id: scan.id } });
    expect(threats.map(({ filePath }) => filePath)).toEqual(
      expect.arrayContaining([
        `a\ufffdb\ufffd\ufffd\ufffd'); drop table x;--`,
        expect.stringMatching(/^….*long\/end\.com$/),
      ]),
    );
    expect(notScanned).toEqual([
      { filePath: 'gone', reason: 'unreadable' },
      { filePath: 'huge', reason: 'too-large' },
    ]);
    expect(JSON.stringify(await allRows(server.sql))).not.toMatch(/private-name|A private letter/);
    const onDisk = fs
      .readdirSync(server.dataDir, { recursive: true, withFileTypes: true })
      .filter((each) => each.isFile());
    expect(onDisk.filter((each) => fs.readFileSync(path.join(each.parentPath, each.name)).includes(secret))).toEqual(
      [],
    );
  });

  it('counts a file once, however its batches are repeated, split or raced', async () => {
    const params = await start(4);
    const answers = await Promise.all([
      send(params, 0, THREAT, CLEAN, LINK),
      send(params, 0, THREAT, CLEAN, LINK),
      send(params, 1, CLEAN),
    ]);
    expect(answers[0]).toEqual(answers[1]);
    await expect(end(params, 'completed')).rejects.toThrow('it still lacks 1 file');
    await send(params, 2, LINK, CLEAN);
    expect(await end(params, 'completed')).toMatchObject({ filesScanned: 3, filesNotScanned: 1, threatsFound: 1 });
  });

  it('waits out a busy server and a lost answer', async () => {
    const busy = async () =>
      Response.json({ message: 'No.', code: 'rate-limited', retryAfterSeconds: 1 }, { status: 429 });
    let batches = 0;
    device.profile.intercept = (go, request) =>
      ((request.url.endsWith('/results') && [busy, losingAnswers][batches++]) || online)(go, request);
    const { scan, words } = await scanInMemory(api, { a: TEXT, b: TEXT, c: EICAR });
    expect(words).toEqual({ a: 'clean', b: 'clean', c: 'EICAR-Test-File' });
    expect([scan.status, scan.filesScanned, scan.threatsFound, batches]).toEqual(['completed', 3, 1, 3]);
  });

  it('sends no file and no clean file’s name, and keeps its own verdicts, whatever the server answers', async () => {
    const sent = [];
    device.profile.intercept = async (go, { url, body }) => {
      sent.push(`${url} ${body}`);
      const answer = await (await go()).json();
      if (url.endsWith('/scans')) answer.engine.kind = 'clamav';
      return Response.json(url.endsWith('/results') ? [{ ...THREAT, id: null }, CLEAN] : answer);
    };
    const { words } = await scanInMemory(api, { 'private-name.txt': TEXT, 'a.com': EICAR });
    expect(words).toEqual({ 'private-name.txt': 'clean', 'a.com': 'EICAR-Test-File' });
    expect(sent.join()).toContain(EICAR_SHA256);
    expect(sent.join()).not.toMatch(/private-name|ordinary letter|\/files/);
  });

  it('of no files is never completed', async () => {
    expect(await end(await start(undefined), 'completed')).toMatchObject({ status: 'failed' });
  });

  it('can be cancelled from here or from elsewhere, and then takes no more', async () => {
    const stop = new AbortController();
    const here = await scanInMemory(api, { a: TEXT }, { signal: stop.signal, onStart: () => stop.abort() });
    expect(here.scan).toMatchObject({ status: 'cancelled', filesScanned: 0 });
    const read = async () => end({ id: (await latest()).id }, 'cancelled').then(() => TEXT);
    const { scan } = await scanInMemory(api, { a: TEXT }, { read });
    expect(scan).toMatchObject({ status: 'cancelled', filesScanned: 0 });
    expect((await end({ id: scan.id }, 'completed')).status).toBe('cancelled');
  });

  it('is interrupted when its device falls silent, and keeps what it found', async () => {
    const [silent, alive] = [await start(2), await start(2)];
    await send(silent, 0, THREAT);
    const passTime = (seconds) =>
      server.sql(`update antivirus.scans set heard_at = heard_at - interval '${seconds} seconds'`);
    await passTime(100);
    await api(routes.continueVirusScan, { params: alive });
    await passTime(60);
    server.runChores(10_000);
    const statuses = async () => (await api(routes.listVirusScans, {})).map(({ status }) => status);
    await expect.poll(statuses, SHORT_WAIT).toEqual(['running', 'interrupted']);
    await expect(send(silent, 1, CLEAN)).rejects.toMatchObject({ code: 'conflict' });
    expect(await end(silent, 'completed')).toMatchObject({ status: 'interrupted', threatsFound: 1 });
  });

  it('refuses malformed results, and counts none of them', async () => {
    const params = await start(100);
    for (const [first, ...results] of [
      [0],
      [-1, CLEAN],
      [99, CLEAN, CLEAN],
      [0, ...Array(SCAN_LIMITS.batchResults + 1).fill(CLEAN)],
      [0, { ...CLEAN, path: 'a' }],
      [0, { ...LINK, reason: 'clean' }],
      [0, THREAT, { ...THREAT, fileHash: 'none' }],
      [0, { ...THREAT, severity: 'dire' }],
      [0, { ...THREAT, threatName: 'a'.repeat(101) }],
    ])
      await expect(send(params, first, ...results)).rejects.toMatchObject({ code: 'invalid-request' });
    expect(await latest()).toMatchObject({ status: 'running', filesScanned: 0, threatsFound: 0 });
  });

  it('takes a full batch of the longest names', async () => {
    const [long, name] = ['\0'.repeat(SCAN_LIMITS.pathLength), '\0'.repeat(SCAN_LIMITS.nameLength)];
    const worst = { ...THREAT, path: long, inside: long, threatName: name, threatType: name };
    expect(await send(await start(100), 0, ...Array(SCAN_LIMITS.batchResults).fill(worst))).toHaveLength(64);
  });

  it('takes no files on a server without ClamAV', async () => {
    await expect(uploadFromMemory(api, { a: TEXT })).rejects.toThrow('This server has no ClamAV');
    const bytes = packScanBatch(0, [{ path: 'a', contents: TEXT }]);
    await expect(api(routes.scanFiles, { params: await start(1), bytes })).rejects.toThrow('takes only results');
  });

  it('is not left running when the client gives up', async () => {
    const refusal = () => Response.json({ code: 'internal', message: 'It broke.' }, { status: 500 });
    device.profile.intercept = (go, { url }) => (url.endsWith('/results') ? refusal() : go());
    await expect(scanInMemory(api, { a: TEXT })).rejects.toThrow('It broke.');
    expect((await latest()).status).toBe('failed');
    device.profile.intercept = offline;
    await expect(scanInMemory(api, { a: TEXT })).rejects.toMatchObject({ code: 'unreachable' });
  });
});

describe('what one account can store', () => {
  const count = async (table) => (await server.sql(`select 1 from antivirus.${table}`)).length;

  it('is ten running scans, whose batches take one row while they touch', async () => {
    const scan = await start(9);
    const before = await count('batches');
    for (const first of [0, 2, 1, 1]) await send(scan, first, CLEAN);
    expect([(await count('batches')) - before, (await latest()).filesScanned]).toEqual([1, 3]);
    for (let more = 0; more < 9; more += 1) await start(1);
    await expect(start(1)).rejects.toThrow('At most 10 of your scans can run at once');
  });

  it('is 10,000 active threats, past which new ones are only counted', async () => {
    const scan = await start(3);
    await send(scan, 0, THREAT);
    await server.sql(
      `insert into antivirus.threats (user_id, file_path, file_hash, detection, engine)
      select user_id, file_path, file_hash, detection, engine
      from antivirus.threats, generate_series(2, 10000) as n where user_id = $1`,
      [device.user.id],
    );
    const before = [await count('threats'), await count('listed_files')];
    await send(scan, 1, { ...THREAT, path: 'new.com' }, THREAT);
    expect([await count('threats'), await count('listed_files')]).toEqual([before[0], before[1] + 1]);
    expect((await latest()).threatsFound).toBe(3);
  });

  it('is as many scans as list 20,000 files', async () => {
    for (let scans = 0; scans < 11; scans += 1) await start(0);
    const fill = 'update antivirus.scans set threats_found = 5000, files_not_scanned = 1000 where user_id = $1';
    await server.sql(fill, [device.user.id]);
    await start(0);
    expect(await api(routes.listVirusScans, {})).toHaveLength(11);
  });
});

describe('threats', () => {
  it('each raise an alert of their own severity, which clears with them and returns if the file is still there', async () => {
    const files = { 'a.com': EICAR, 'b.com': EICAR };
    await scanInMemory(api, files);
    const { results } = await scanInMemory(api, files);
    expect(await api(routes.listThreats, {})).toHaveLength(2);
    expect((await malwareAlerts()).map((each) => `${each.findingSeverity} ${each.subject}`).sort()).toEqual([
      'low a.com',
      'low b.com',
    ]);

    await api(routes.resolveThreat, { params: { id: results['a.com'].id } });
    expect(await malwareAlerts()).toHaveLength(1);
    const quarantine = (isQuarantined) =>
      api(routes.reportQuarantine, { params: { id: results['b.com'].id }, body: { isQuarantined } });
    await quarantine(true);
    await expect.poll(malwareAlerts, SHORT_WAIT).toEqual([]);
    await expect(api(routes.reopenThreat, { params: { id: results['b.com'].id } })).rejects.toThrow('in quarantine');
    await quarantine(false);
    await expect.poll(malwareAlerts, SHORT_WAIT).toHaveLength(1);
    await quarantine(true);

    await scanInMemory(api, { 'a.com': EICAR });
    expect((await api(routes.listThreats, {})).map(({ status }) => status)).toEqual(['active', 'quarantined']);
    await expect.poll(malwareAlerts, SHORT_WAIT).toHaveLength(1);
  });

  it('are cleared by no quick scan, nor by one that began before they were seen', async () => {
    const early = await start(1);
    await scanInMemory(api, { 'a.com': EICAR });
    await send(early, 0, CLEAN);
    await end(early, 'completed');
    const rescan = async (scanType) => (await scanInMemory(api, { 'b.com': TEXT }, { scanType })).scan.id;
    const [quick, full] = [await rescan('quick'), await rescan('full')];
    const [{ id }] = await api(routes.listSightings, { query: { scanId: full } });
    const clear = async (scanId) =>
      (await api(routes.clearSightings, { body: { scanId, sightings: [{ id, outcome: 'gone' }] } })).cleared;
    expect([await clear(early.id), await clear(quick), await clear(), await clear(full)]).toEqual([0, 0, 0, 1]);
    expect(await api(routes.listThreats, {})).toMatchObject([{ status: 'gone' }]);
  });

  it('outlive the scans that found them, and go with their alert when deleted on any plan', async () => {
    await scanInMemory(api, { 'a.com': EICAR });
    for (let count = 0; count < 100; count++) await start(0);
    expect(await server.sql(`select id from antivirus.scans where status = 'completed'`)).toEqual([]);
    expect(await api(routes.listThreats, {})).toHaveLength(1);

    await api(orderRoutes.unsubscribe, { body: { planType: 'complete' } });
    await expect(start(1)).rejects.toMatchObject({ code: 'plan-required' });
    await api(routes.forgetAntivirus, {});
    await expect.poll(malwareAlerts, SHORT_WAIT).toEqual([]);
    expect(JSON.stringify(await allRows(server.sql))).not.toContain('a.com');
    expect(await server.sql('select id from antivirus.scans union select id from antivirus.threats')).toEqual([]);
  });
});
