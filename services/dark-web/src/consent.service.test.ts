import { randomUUID } from 'node:crypto';
import { UNAPPROVED_REASONS } from '@holdfast/security-core';
import { beforeEach, describe, expect, it } from 'vitest';
import { WAIT } from '../testing/harness.ts';
import { CANVA, useDarkWeb, ZYNGA } from '../testing/use-dark-web.ts';

const { service, hibp, xon } = await useDarkWeb();
let user;

beforeEach(() => {
  user = service.newUser();
});

const check = async () => (await user.item()).checks[0];

describe('confirmation', () => {
  const confirm = ({ path }) =>
    service.call('POST', '/api/dark-web/confirmations/confirm', { body: { token: path.split('#')[1] } });
  const resend = () => user.call('POST', 'confirmations/resend', { address: user.email });

  it('looks nothing up while mail is silent', async () => {
    service.mail.outcome = null;
    await user.add();
    await expect.poll(async () => (await check()).reason, WAIT).toMatch(/mail service has not answered/);
    await service.publish('address.confirmation-handled', {
      userId: user.id,
      requestId: randomUUID(),
      outcome: 'no-mail',
    });
    await user.scan();
    expect([hibp.requests, xon.requests]).toEqual([[], []]);
    service.mail.outcome = 'no-mail';
    await service.publish('address.confirmation-handled', { ...user.links()[0], outcome: 'no-mail' });
    await expect.poll(user.item, WAIT).toMatchObject({ status: 'clear' });
  });

  it('asks once for all services, and reports to all when the link is used', async () => {
    service.mail.outcome = 'sent';
    await user.add();
    await user.want(randomUUID(), user.email);
    expect(await user.scan()).toMatchObject({ checked: 0, notChecked: 1 });
    expect(await user.item()).toMatchObject({ status: 'unconfirmed', awaitsConfirmation: true });
    await expect.poll(() => user.reports().at(-1)?.report.failure, WAIT).toMatch(/^Waiting for the confirmation link/);
    expect([user.links().length, hibp.requests, xon.requests]).toEqual([1, [], []]);

    const [link] = user.links();
    expect((await user.rows('confirmations'))[0].token_hash.toString('base64url')).not.toBe(link.path.split('#')[1]);
    for (let click = 0; click < 2; click++) expect((await confirm(link)).body).toEqual({ address: user.email });
    await expect.poll(user.item, WAIT).toMatchObject({ status: 'clear', awaitsConfirmation: false });
    await expect.poll(() => user.reports().at(-1).report.failure, WAIT).toBeNull();
    expect((await resend()).status).toBe(404);

    const other = service.newUser();
    await other.add(user.email);
    expect((await other.item()).status).toBe('unconfirmed');
  });

  it('starts asking once mail is set up, and replaces a link that has expired only on request', async () => {
    await user.add();
    service.mail.outcome = 'sent';
    await user.scan();
    expect([(await user.item()).status, hibp.requests.length]).toEqual(['unconfirmed', 1]);
    const expired = user.links().at(-1);
    await service.sql(`update dark_web.confirmations set asked_at = now() - interval '7 days 1 minute'`);
    await user.scan();
    expect([(await check()).reason, user.links().at(-1)]).toEqual([expect.stringMatching(/has expired/), expired]);
    expect((await confirm(expired)).body.message).toMatch(/has expired/);

    const statuses = [];
    for (let click = 0; click < 4; click++) statuses.push((await resend()).status);
    expect(statuses).toEqual([200, 200, 200, 429]);
    await expect.poll(user.links, WAIT).toHaveLength(5);
    expect((await confirm(expired)).status).toBe(404);
    expect((await confirm(user.links().at(-1))).status).toBe(200);
    await expect.poll(user.item, WAIT).toMatchObject({ status: 'clear' });
  });
});

describe('approval, on a server without mail that others can reach', () => {
  const operator = (method, path, body) =>
    service.call(method, `/api/operator/look-ups${path}`, { operator: true, body });
  const listed = async (state = 'waiting') => (await operator('GET', `?state=${state}`)).body.approvals;
  const expectItem = (expected) => expect.poll(user.item, WAIT).toMatchObject(expected);
  const WAITING = { approval: 'waiting', checks: [{ reason: UNAPPROVED_REASONS.waiting }] };

  beforeEach(() => {
    user.isPrivate = false;
    hibp.accounts[user.email] = [CANVA];
  });

  it('holds back every service’s look-up until the operator approves it, for that user alone', async () => {
    await user.add();
    await user.want(randomUUID(), user.email);
    await expectItem({ ...WAITING, status: 'unconfirmed' });
    await expect.poll(() => user.reports().at(-1)?.report, WAIT).toMatchObject({ failure: UNAPPROVED_REASONS.waiting });
    const [asked, ...more] = await listed();
    expect([asked, more]).toMatchObject([{ userId: user.id, type: 'email', value: user.email }, []]);

    await operator('PUT', `/${asked.id}`, { state: 'refused' });
    await expectItem({ status: 'not_checked', approval: 'refused', checks: [{ reason: UNAPPROVED_REASONS.refused }] });
    expect([await listed(), hibp.requests, xon.requests]).toEqual([[], [], []]);

    await operator('PUT', `/${asked.id}`, { state: 'approved' });
    await expectItem({ status: 'breached', approval: null });
    await expect.poll(() => user.reports().at(-1).report.breaches, WAIT).toHaveLength(1);

    const { email } = user;
    user = Object.assign(service.newUser(), { isPrivate: false });
    await user.add(email);
    await expectItem({ ...WAITING, status: 'unconfirmed' });
    await user.call('DELETE', `monitoring/${(await user.item()).id}`);
    await expect.poll(listed, WAIT).toEqual([]);
  });

  it('keeps what release 0.1 found, and goes on once its user is at a private server', async () => {
    user.isPrivate = true;
    await user.add();
    await expectItem({ status: 'breached' });
    await user.settled();
    user.isPrivate = false;
    const found = await user.breaches();
    await service.sql('delete from dark_web.approvals');
    hibp.accounts[user.email] = [CANVA, ZYNGA];
    await user.scan();
    await expectItem(WAITING);
    expect([await user.breaches(), hibp.requests.length]).toEqual([found, 1]);

    user.isPrivate = true;
    await expectItem({ approval: null, checks: [{ reason: null, result: 'In 2 known breaches.' }] });
    // A scheduled scan, like this one, does not come from the server's own computer.
    user.isPrivate = false;
    const asked = hibp.requests.length;
    await user.scan();
    await expect.poll(() => hibp.requests.length, WAIT).toBeGreaterThan(asked);
    expect(await listed('local')).toHaveLength(1);
  });

  it('gives way to the owner’s link once mail is set up', async () => {
    await user.add();
    await expectItem(WAITING);
    service.mail.outcome = 'sent';
    await user.scan();
    await expectItem({ approval: null, awaitsConfirmation: true });
    expect([await listed(), hibp.requests]).toEqual([[], []]);
  });
});
