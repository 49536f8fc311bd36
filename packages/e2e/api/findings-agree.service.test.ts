// Random findings, marks, failures and rescans on the whole server. Threats in files have their own such test.
import { randomUUID } from 'node:crypto';
import { alertRoutes, darkWebRoutes, emailHealthRoutes, socialRoutes } from '@holdfast/contracts';
import { inFull } from '@holdfast/service-kit/testing';
import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { readHealthScope, withHealth } from '../../../mf-security-center/src/features/recommendations/from-health.ts';
import {
  readDarkWeb,
  readEmail,
  readSocial,
} from '../../../mf-security-center/src/features/recommendations/from-scans.ts';
import { rank } from '../../../mf-security-center/src/features/recommendations/rank.ts';
import { breach, startHibpServer } from '../support/breach-servers.ts';
import { storedAccount } from '../support/client.ts';
import { EXPOSED, Model, PASSWORDS, WEIGHT } from '../support/findings-model.ts';
import { useServer } from '../support/in-process.ts';

const hibp = await startHibpServer({ catalogue: [breach('Elsewhere')] });
const server = useServer(hibp.settings, { isEmbedded: true });
afterAll(() => hibp.close());

const TABS = {
  email: [emailHealthRoutes.listEmailIssues, emailHealthRoutes.resolveEmailIssue, emailHealthRoutes.reopenEmailIssue],
  social: [socialRoutes.listSocialIssues, socialRoutes.resolveSocialIssue, socialRoutes.reopenSocialIssue],
  darkWeb: [darkWebRoutes.listBreaches, darkWebRoutes.resolveBreach, darkWebRoutes.reopenBreach],
};
const BREACHES = ['Forum', 'Shop'];
const TOPICS = { two_factor_off: ['two-factor', 'high'], unfamiliar_sign_in: ['sign-ins', 'medium'] };

/** Which problem a finding, an alert or a recommendation is about. An archive's evidence is its type. */
function nameOf(...words) {
  const text = words.join(' ');
  return (/Forum|Shop|two_factor_off|unfamiliar_sign_in/.exec(text) ?? /\w+_password/.exec(text))?.[0] ?? text;
}

/** Retries are called off, since one would be a scan that the model knows nothing of. */
async function settle() {
  const scanners = ['dark_web', 'email_health', 'social'];
  const work = [
    ...[...scanners, 'vault'].map((schema) => `select from ${schema}.outbox`),
    ...scanners.map((schema) => `select from ${schema}.jobs where state = 'running' or due_at <= now()`),
  ];
  await expect.poll(() => server.sql(work.join(' union all ')), { timeout: 30_000, interval: 15 }).toEqual([]);
  for (const schema of scanners) await server.sql(`delete from ${schema}.jobs`);
}

async function openWorld() {
  hibp.fault = undefined;
  const [model, device, email] = [new Model(), await storedAccount(server.url), `${randomUUID()}@example.com`];
  const { api } = device.profile;
  const vaultId = await device.add('Mail', { password: model.password });
  const twin = await device.add('Other', { password: randomUUID() });
  await device.sync();
  const monitor = () => api(darkWebRoutes.addMonitored, { body: { monitoredData: email, dataType: 'email' } });
  let item = await monitor();
  const mailbox = await api(emailHealthRoutes.addEmailAccount, { body: { email, provider: 'Example' } });
  const body = { platform: 'twitter', username: 'ada', email, vaultId };
  const account = await api(socialRoutes.connectSocialAccount, { body });
  await device.exposure.reportLogin('email-health', mailbox.id, vaultId);
  await device.exposure.reportLogin('social', account.id);
  await api(socialRoutes.scanSocialAccounts, {});

  const stillFound = async (tab) =>
    (await api(TABS[tab][0], {}))
      .filter(({ resolvedBy }) => resolvedBy !== 'scan')
      .map((each) => ({ ...each, name: nameOf(each.type, each.description) }))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  // The twin's own alert would be a second problem of the same name.
  const alerts = async () =>
    (await device.alerts())
      .filter((alert) => alert.vaultId !== twin)
      .map((alert) => ({ ...alert, name: nameOf(alert.type, alert.description) }))
      .sort((a, b) => (a.name < b.name ? -1 : 1));

  const steps = {
    async changePassword(password, isReused) {
      model.setPassword(password, isReused);
      await device.edit(vaultId, { password });
      await device.edit(twin, { password: isReused ? password : randomUUID() });
      await device.sync();
      await device.health.report();
      device.logins.forget();
      for (const owner of ['email-health', 'social']) await device.logins.keepUp(owner);
    },
    listBreach(name, severity) {
      if (WEIGHT[severity] > (WEIGHT[model.listed.get(name)] ?? 0)) model.listed.set(name, severity);
      hibp.accounts[email] = [...model.listed].map(([each, level]) => breach(each, { DataClasses: EXPOSED[level] }));
      return steps.scan('email', model.isSourceUp);
    },
    async scan(tab, isSourceUp) {
      [model.isSourceUp, hibp.fault] = [isSourceUp, isSourceUp ? undefined : 'an outage'];
      if (tab === 'email') await api(emailHealthRoutes.checkEmailAccount, { params: { id: mailbox.id } });
      else if (tab === 'social') await api(socialRoutes.scanSocialAccounts, {});
      else if (model.isMonitored) await api(darkWebRoutes.scanDarkWeb, {});
      else return;
      model.lookUp();
    },
    async toggleMonitoring() {
      model.isMonitored = !model.isMonitored;
      if (!model.isMonitored) return api(darkWebRoutes.removeMonitored, { params: { id: item.id } });
      item = await monitor();
      model.lookUp();
    },
    async readArchive(type, isFound) {
      const [topic, severity] = TOPICS[type];
      const findings = isFound ? [{ key: 'only', type, severity, evidence: type }] : [];
      const topics = [{ topic, isTold: isFound !== undefined, summary: 'Read.', findings }];
      await api(socialRoutes.reportSocialArchive, { params: { id: account.id }, body: { madeAt: null, topics } });
      model.readArchive(type, isFound);
    },
    async toggleMark(tab, index) {
      const findings = await stillFound(tab);
      const finding = findings[index % findings.length];
      if (!finding) return;
      await api(TABS[tab][finding.isResolved ? 2 : 1], { params: { id: finding.id } });
      model.mark(tab, finding.name, !finding.isResolved);
    },
    async dismiss(index, isUndone) {
      const listed = await alerts();
      const alert = listed[index % listed.length];
      if (!alert) return;
      const params = { id: alert.id };
      await api(alertRoutes.dismissAlert, { params });
      if (isUndone) await api(alertRoutes.restoreAlert, { params });
      model.dismiss(alert.name, !isUndone);
    },
  };

  async function look() {
    await settle();
    const tabs = {};
    for (const tab of Object.keys(TABS))
      tabs[tab] = (await stillFound(tab)).map(({ name, severity, findingSeverity, isResolved, isCounted }) => ({
        name,
        severity: findingSeverity ?? severity,
        isMarked: isResolved,
        isCounted,
      }));
    const areas = await Promise.all([readEmail, readDarkWeb, readSocial].map((read) => read(api)));
    const scanned = areas.flatMap((area) => area.recommendations);
    const ranked = rank(withHealth(scanned, await device.health.overview(), await readHealthScope(device.health)));
    const [[{ healthScore }], [{ riskLevel }], [monitored]] = [
      await api(emailHealthRoutes.listEmailAccounts, {}),
      await api(socialRoutes.listSocialAccounts, {}),
      await api(darkWebRoutes.listMonitored, {}),
    ];
    return {
      tabs,
      alerts: (await alerts()).map(({ name, findingSeverity }) => `${name} ${findingSeverity}`),
      recommendations: ranked.map(({ id, detail, severity }) => `${nameOf(id, detail)} ${severity}`).sort(),
      isReassuring: { email: healthScore >= 80, social: riskLevel === 'low', darkWeb: monitored?.status === 'clear' },
      scores: { email: healthScore, social: { high: 0, medium: 1, unknown: 2, low: 3 }[riskLevel] },
    };
  }
  return { model, steps, look };
}

const oneOf = (values) => fc.constantFrom(...values);
const step = (weight, name, ...values) => ({ weight, arbitrary: fc.tuple(fc.constant(name), ...values) });
const [tab, index] = [oneOf(Object.keys(TABS)), fc.nat(11)];
const anyStep = fc.oneof(
  step(3, 'changePassword', oneOf(Object.keys(PASSWORDS)), fc.boolean()),
  step(3, 'listBreach', oneOf(BREACHES), oneOf(Object.keys(EXPOSED))),
  step(3, 'scan', tab, fc.boolean()),
  step(1, 'toggleMonitoring'),
  step(2, 'readArchive', oneOf(Object.keys(TOPICS)), oneOf([true, true, false, undefined])),
  step(6, 'toggleMark', tab, index),
  step(2, 'dismiss', index, oneOf([false, false, true])),
);

/** The reported faults, and the ways in which a mark or a dismissal could outlive its cause. */
const EXAMPLES = [
  [
    ['changePassword', 'password1', false],
    ['toggleMark', 'email', 0],
    ['toggleMark', 'email', 1],
    ['dismiss', 0, false],
    ['changePassword', '123456', false],
    ['listBreach', 'Shop', 'high'],
    ['dismiss', 0, false],
    ['toggleMonitoring'],
    ['toggleMark', 'social', 0],
    ['toggleMonitoring'],
    ['listBreach', 'Shop', 'critical'],
    ['toggleMark', 'darkWeb', 0],
    ['changePassword', 'x9$Lq!72mZp#vR4t', false],
    ['scan', 'darkWeb', false],
    ['toggleMark', 'email', 0],
  ],
];

const countedIn = (model, tab) => model.findings(tab).flatMap(({ name, isCounted }) => (isCounted ? name : []));

it(
  'a score improves only as its causes go, and the tabs, alerts and recommendations agree',
  { timeout: inFull(3_600_000, 240_000) },
  async () => {
    const property = fc.asyncProperty(fc.array(anyStep, { minLength: 15, maxLength: 25 }), async (chosen) => {
      const { model, steps, look } = await openWorld();
      let last = await look();
      for (const [name, ...values] of chosen) {
        const before = { email: countedIn(model, 'email'), social: countedIn(model, 'social') };
        const wasLookUpGood = model.isLookUpGood;
        await steps[name](...values);
        const now = await look();
        const after = `after ${name}(${values.join(', ')})`;

        for (const each of Object.keys(TABS)) expect(now.tabs[each], `${each} ${after}`).toEqual(model.findings(each));
        expect(now.alerts, `alerts ${after}`).toEqual(model.alerts);
        expect(now.recommendations, `recommendations ${after}`).toEqual(model.recommendations);
        for (const each of ['email', 'social']) {
          const isEarned =
            before[each].some((cause) => !countedIn(model, each).includes(cause)) ||
            (model.isLookUpGood && !wasLookUpGood);
          if (!isEarned) expect(now.scores[each], `${each} ${after}`).toBeLessThanOrEqual(last.scores[each]);
        }
        for (const each of Object.keys(TABS)) {
          const isGrave = model.findings(each).some(({ severity, isCounted }) => isCounted && WEIGHT[severity] > 2);
          if (isGrave || !model.isLookUpGood) expect(now.isReassuring[each], `${each} ${after}`).toBe(false);
        }
        last = now;
      }
    });
    const examples = EXAMPLES.map((example) => [example]);
    await fc.assert(property, { seed: 2027, numRuns: inFull(40, 3), examples, endOnFailure: true });
  },
);
