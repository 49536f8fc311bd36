import { randomUUID } from 'node:crypto';
import { openTestService } from '@holdfast/service-kit/testing';
import { expect } from 'vitest';
import { darkWebService } from '../src/index.ts';

export * from '../../../packages/e2e/support/breach-servers.ts';

export const WAIT = { timeout: 20_000, interval: 100 };

/** The service, with its neighbours played by the test. `mail.outcome` is what mail answers, or null for silence. */
export async function openDarkWeb(settings) {
  const service = await openTestService(darkWebService, settings);
  const { bus } = service.resources;
  const publish = (type, data) => bus.publish({ id: randomUUID(), type, data });
  const [mail, reports] = [{ outcome: 'no-mail', requests: [] }, []];
  await bus.consume('test', 'address.reported', async ({ data }) => void reports.push(data));
  await bus.consume('test', 'address.confirmation-wanted', async ({ data }) => {
    mail.requests.push(data);
    if (mail.outcome) await publish('address.confirmation-handled', { ...data, outcome: mail.outcome });
  });

  /** A user is at a private server's own computer, until a test unsets `isPrivate`. */
  function newUser(plan = 'complete') {
    const id = randomUUID();
    const call = (method, path, body) =>
      service.call(method, `/api/dark-web/${path}`, { userId: id, address: id, plan, body, isPrivate: user.isPrivate });
    const isBusy = async () =>
      (
        await service.sql(
          `select 1 from dark_web.jobs where user_id = $1 and (state = 'running' or due_at <= now())
           union all select 1 from dark_web.outbox`,
          [id],
        )
      ).length > 0;
    const user = {
      id,
      email: `${id}@example.test`,
      isPrivate: true,
      call,
      items: async () => (await call('GET', 'monitoring')).body,
      item: async () => (await user.items())[0],
      breaches: async () => (await call('GET', 'breaches')).body,
      rows: (table) => service.sql(`select * from dark_web.${table} where user_id = $1`, [id]),
      settled: () => expect.poll(isBusy, WAIT).toBe(false),
      async add(monitoredData = user.email, dataType = 'email') {
        const answer = await call('POST', 'monitoring', { monitoredData, dataType });
        await user.settled();
        return answer;
      },
      async scan() {
        const { body } = await call('POST', 'scan');
        await user.settled();
        return body;
      },
      want: (subjectId, address, at = new Date(), asker = 'social') =>
        publish('address.wanted', {
          userId: id,
          service: asker,
          subjectId,
          address,
          at: at.toISOString(),
          isPrivate: user.isPrivate,
        }),
      reports: () => reports.filter(({ userId }) => userId === id),
      links: () => mail.requests.filter(({ userId }) => userId === id),
    };
    return user;
  }

  return {
    ...service,
    mail,
    publish,
    newUser,
    operator: (method, path, body) =>
      service.call(method, `/api/operator/breach-lists${path}`, { operator: true, body }),
    /** Moves every time that look-ups go by into the past. */
    async passTime(seconds) {
      const back = (...columns) => columns.map((name) => `${name} = ${name} - interval '${seconds} s'`).join();
      await service.sql(`with
        calls as (update dark_web.source_calls set ${back('at')}),
        pauses as (update dark_web.source_pauses set ${back('until')}),
        lists as (update dark_web.site_lists set ${back('due_at')}),
        scans as (update dark_web.subjects set ${back('requested_at')}),
        wants as (update dark_web.wants set ${back('at')}),
        links as (update dark_web.confirmations set ${back('asked_at')}),
        answers as (update dark_web.look_ups set ${back('tried_at', 'answered_at', 'retry_at')})
        update dark_web.jobs set ${back('due_at')} where state = 'waiting'`);
    },
    async reset() {
      mail.outcome = 'no-mail';
      for (const table of [
        'jobs',
        'subjects',
        'wants',
        'look_ups',
        'approvals',
        'source_calls',
        'source_pauses',
        'site_lists',
      ])
        await service.sql(`delete from dark_web.${table}`);
    },
  };
}
