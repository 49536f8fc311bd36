// Real folders, the command's own listing and recheck, and both services. Only the verdicts are made up, from each file's text.
import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { alertsService } from '@holdfast/alerts';
import { antivirusService } from '@holdfast/antivirus';
import { alertRoutes, antivirusRoutes as routes, createApi } from '@holdfast/contracts';
import { addFinding } from '@holdfast/file-checks';
import { notScanned, toFileResult } from '@holdfast/file-checks/report';
import { createIdentitySigner, IDENTITY_HEADER } from '@holdfast/service-kit';
import { inFull, openTestService, removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { listFiles } from './list-files.ts';
import { recheckThreats } from './recheck.ts';

const FILES = ['a/Downloads/x.com', 'a/Downloads/y.com', 'b/Downloads/x.com'];
const PICKS = ['', 'a', 'a/Downloads', 'b/Downloads', FILES[0]];
/** Only a scan with the operator's rules finds `rare`. Every `copy` has the same contents. */
const SEVERITIES = { evil: 'high', copy: 'low', rare: 'critical' };
const often = (usual, ...others) => fc.constantFrom(usual, usual, usual, ...others);

const computer = often(0, 1);
const change = fc.record({
  act: fc.constant('write'),
  computer,
  file: fc.constantFrom(...FILES),
  kind: fc.constantFrom('evil', 'copy', 'rare', 'clean', null, null, null),
});
const scan = fc.record({
  act: fc.constant('scan'),
  computer,
  pick: fc.constantFrom(...PICKS),
  source: often('command', 'browser', 'browser'),
  isQuick: often(false, true),
  hasRules: often(true, false),
  ending: often('completed', 'completed', 'cancelled', 'failed'),
  unreadable: often(null, FILES[0]),
});
const mark = fc.record({ act: fc.constantFrom('resolve', 'reopen', 'dismiss', 'dismiss'), which: fc.nat(9) });
const steps = fc.array(fc.oneof(change, scan, scan, mark), { minLength: 25, maxLength: 25 });

let service, alerts, scratch;
beforeAll(async () => {
  service = await openTestService(antivirusService);
  alerts = await alertsService.build(service.resources);
  scratch = fs.realpathSync(tempFolder());
});
afterAll(async () => {
  await alerts.close();
  await service.close();
  removeFolder(scratch);
});

function judge(file, hasRules) {
  const text = fs.readFileSync(file, 'utf8');
  const [kind] = text.split(' ');
  if (kind === 'clean' || (kind === 'rare' && !hasRules)) return { verdict: 'clean' };
  const fileHash = createHash('sha256').update(text).digest('hex');
  return { verdict: 'threat', fileHash, threatName: kind, threatType: kind, severity: SEVERITIES[kind], inside: null };
}

/** Two computers whose folders have the same paths, since each one's are moved to `home` while it is at work. */
function newWorld() {
  const [userId, base] = [randomUUID(), fs.mkdtempSync(path.join(scratch, 'world'))];
  const home = path.join(base, 'home');
  const apiAs = (credentialId) => createApi({ fetch: service.fetchAs({ userId, credentialId, plan: 'complete' }) });
  const computers = [0, 1].map((at) => ({ id: randomUUID(), folder: path.join(base, String(at)) }));
  /** By computer and path: what a scan has found of the file that is there now. */
  const found = new Map();
  /** Of threats whose files have left: where the command saw them, and with which engine. */
  const left = [];
  let writes = 0;

  function write({ computer: at, file, kind }) {
    const rawPath = path.join(computers[at].folder, file);
    if (found.has(`${at} ${file}`)) left.push({ ...found.get(`${at} ${file}`), at, file });
    found.delete(`${at} ${file}`);
    fs.rmSync(rawPath, { force: true });
    if (!kind) return;
    fs.mkdirSync(path.dirname(rawPath), { recursive: true });
    fs.writeFileSync(rawPath, kind === 'copy' ? kind : `${kind} ${writes}`);
    fs.utimesSync(rawPath, 1000, 1000 + ++writes);
  }
  for (const at of [0, 1])
    for (const [index, file] of FILES.entries()) write({ computer: at, file, kind: ['copy', 'rare', 'evil'][index] });

  /** Resolves to the ids of the threats that it found. */
  async function scanHome({ computer: at, pick, source, isQuick, hasRules, ending, unreadable }) {
    const root = path.join(home, pick);
    if (!fs.existsSync(root)) return [];
    const isCommand = source === 'command';
    // Each run of the command is another device, as after a new credential.
    const [api, computerId] = isCommand ? [apiAs(randomUUID()), computers[at].id] : [apiAs(computers[at].id)];
    const covered = { roots: [Buffer.from(root)], files: listFiles([Buffer.from(root)], ''), findings: new Map() };
    const { files, findings } = covered;
    if (files.length === 0) return [];
    const body = {
      scanType: isQuick ? 'quick' : 'full',
      engine: 'basic',
      source,
      computerId,
      filesTotal: files.length,
    };
    const params = { id: (await api(routes.startVirusScan, { body })).id };
    const addRules = `update antivirus.scans set engine = engine || '{"addedRuleFiles": 1}' where id = $1`;
    if (hasRules) await service.sql(addRules, [params.id]);
    const nameOf = (file) => path.relative(home, file.path);
    const results = files.map((file) =>
      toFileResult(
        isCommand ? file : { path: path.relative(path.dirname(root), file.path), modifiedAt: file.modifiedAt },
        nameOf(file) === unreadable ? notScanned('unreadable') : judge(file.path, hasRules),
      ),
    );
    const verdicts = await api(routes.reportScanResults, { params, body: { first: 0, results } });
    for (const [index, verdict] of verdicts.entries()) {
      addFinding(findings, files[index].path, verdict);
      if (verdict.verdict !== 'threat') continue;
      const key = `${at} ${nameOf(files[index])}`;
      const isUnique = verdict.threatName !== 'copy';
      if (isUnique && found.has(key)) expect(verdict.id, 'one file is one threat').toBe(found.get(key).id);
      found.set(key, { id: verdict.id, isUnique, byCommand: isCommand || found.get(key)?.byCommand });
    }
    await api(routes.endVirusScan, { params, body: { status: ending } });
    // Even after a scan that proves nothing, which the server must then refuse to take.
    if (isCommand) await recheckThreats(api, { scanId: params.id }, covered);
    return verdicts.flatMap(({ id }) => id ?? []);
  }

  async function scanOn(step) {
    fs.renameSync(computers[step.computer].folder, home);
    const ids = await scanHome(step);
    const isListed = listFiles([Buffer.from(path.join(home, step.pick))], '').some(({ reason }) => !reason);
    fs.renameSync(home, computers[step.computer].folder);
    const isWhole = isListed && step.source === 'command' && step.ending === 'completed' && !step.isQuick;
    const isThere = (file) => fs.existsSync(path.join(computers[step.computer].folder, file));
    const isCovered = ({ at, file }) =>
      isWhole && at === step.computer && file.startsWith(step.pick) && !(file === step.unreadable && isThere(file));
    return { ids, covered: left.filter(isCovered) };
  }

  const sign = createIdentitySigner(service.resources.secrets);
  async function fetchAlerts(url, { method }) {
    const caller = { userId, deviceId: userId, plan: 'complete' };
    const headers = { [IDENTITY_HEADER]: sign('alerts', { address: '192.0.2.1', caller }) };
    const answer = await alerts.inject({ method, url, headers });
    return new Response(answer.rawPayload, { status: answer.statusCode, headers: answer.headers });
  }
  return { userId, api: apiAs(), alertsApi: createApi({ fetch: fetchAlerts }), found, write, scanOn };
}

async function play(script, tally) {
  const { userId, api, alertsApi, found, write, scanOn } = newWorld();
  const [marked, dismissed] = [new Set(), new Set()];
  let threats = [];
  const activeIds = () => threats.filter(({ status }) => status === 'active').map(({ id }) => id);

  for (const step of script) {
    const before = activeIds();
    const id = threats[step.which % threats.length]?.id;
    let covered = [];
    if (step.act === 'write') write(step);
    else if (step.act === 'scan') {
      const result = await scanOn(step);
      ({ covered } = result);
      for (const each of result.ids) {
        tally.unmarked += Number(marked.delete(each));
        tally.raisedAgain += Number(dismissed.delete(each));
      }
    } else if (!id) continue;
    else if (step.act === 'resolve') {
      await api(routes.resolveThreat, { params: { id } });
      marked.add(id);
      // The mark is for every copy, and holds for each until a scan finds that one again.
      for (const [key, each] of found) if (each.id === id && !each.isUnique) found.delete(key);
    } else if (step.act === 'reopen') {
      await api(routes.reopenThreat, { params: { id } });
      marked.delete(id);
      if (!before.includes(id)) dismissed.delete(id);
    } else if (before.includes(id)) {
      const [alert] = await service.sql('select id from alerts.alerts where user_id = $1 and key = $2', [userId, id]);
      await alertsApi(alertRoutes.dismissAlert, { params: alert });
      dismissed.add(id);
    }

    threats = await api(routes.listThreats, {});
    const active = activeIds();
    for (const [key, each] of found) expect(active.includes(each.id), `${key} is there`).toBe(!marked.has(each.id));
    for (const each of before.filter((one) => !active.includes(one) && !marked.has(one))) {
      expect(
        covered.map((one) => one.id),
        'only a scan that covered its place clears a threat',
      ).toContain(each);
      tally.cleared += 1;
    }
    for (const each of covered.filter(({ isUnique, byCommand }) => step.hasRules && isUnique && byCommand))
      expect(active, `${each.file} has left`).not.toContain(each.id);

    // A report that changes nothing on the list may still be on its way, and would undo the next step's dismissal.
    const undelivered = () => service.sql(`select from antivirus.outbox where type = 'alert.reported'`);
    await expect.poll(undelivered, { interval: 5, timeout: 20_000 }).toEqual([]);
    const shown = threats.filter((each) => each.status === 'active' && !dismissed.has(each.id));
    const listed = async () =>
      (await alertsApi(alertRoutes.listAlerts, {})).map((each) => `${each.findingSeverity} ${each.subject}`).sort();
    await expect
      .poll(listed, { interval: 5, timeout: 20_000 })
      .toEqual(shown.map((each) => `${each.severity} ${each.filePath}`).sort());
  }
}

it('keeps threats and alerts in step, and loses no live threat, through any scans, marks and deletions', async () => {
  const tally = { cleared: 0, unmarked: 0, raisedAgain: 0 };
  const property = fc.asyncProperty(steps, (script) => play(script, tally));
  await fc.assert(property, { seed: 20316, numRuns: inFull(200, 8), endOnFailure: true });
  expect(Object.keys(tally).filter((event) => tally[event] === 0)).toEqual([]);
}, 900_000);
