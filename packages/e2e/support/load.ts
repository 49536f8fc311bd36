/** Users who keep on working whatever fails, and keep a list of what the server has acknowledged. */
import { setTimeout as sleep } from 'node:timers/promises';
import { darkWebRoutes, emailHealthRoutes, socialRoutes } from '@holdfast/contracts';
import { scanInMemory } from './antivirus.ts';
import { EICAR } from './antivirus-samples.ts';
import { breach } from './breach-servers.ts';
import { newAccount } from './client.ts';

const TRANSIENT_ERRORS = ['unavailable', 'unreachable', 'internal', 'outcome-unknown'];
/** Within every plan limit. */
const ROUNDS_PER_ACCOUNT = 12;

/** An address that goes round-robin through `urls`, as a load balancer's would. */
export function roundRobin(urls) {
  let turn = 0;
  return { toString: () => urls[turn++ % urls.length] };
}

async function retryUntilDone(work) {
  for (; ; await sleep(150)) {
    try {
      return await work();
    } catch (error) {
      if (!TRANSIENT_ERRORS.includes(error.code)) throw error;
    }
  }
}

/** A conflict means that an earlier try was carried out, and its answer was lost. */
const add = (work) => retryUntilDone(work).catch((error) => error.code === 'conflict' || Promise.reject(error));

const ACTIVITIES = {
  async write(user, name) {
    const id = await user.device.add(name, { password: `aaa${user.logins.length}` });
    await retryUntilDone(async () => {
      const { error, notices } = await user.device.sync('send');
      user.notices.push(...notices);
      if (error) throw error;
    });
    await retryUntilDone(() => user.device.health.report());
    user.logins.push({ id, name });
  },
  async monitor({ api, monitored }, name, breached) {
    const monitoredData = breached(name);
    await add(() => api(darkWebRoutes.addMonitored, { body: { monitoredData, dataType: 'email' } }));
    monitored.push(monitoredData);
  },
  async checkMailbox({ api, mailboxes }, name, breached) {
    const email = breached(name);
    await add(() => api(emailHealthRoutes.addEmailAccount, { body: { email, provider: 'Example' } }));
    mailboxes.push(email);
  },
  async scanSocial({ api, socials }, name, breached) {
    const body = { username: name, email: breached(name) };
    await add(() => api(socialRoutes.connectSocialAccount, { body }));
    const { id } = (await retryUntilDone(() => api(socialRoutes.listSocialAccounts, {}))).find(
      ({ email }) => email === body.email,
    );
    await retryUntilDone(() => api(socialRoutes.scanSocialAccount, { params: { id } }));
    socials.push(`Facebook @${name}`);
  },
  async scanFiles({ api, virusScans }, name) {
    const files = { [`${name}.com`]: EICAR, [`${name}.txt`]: Buffer.from(name) };
    await retryUntilDone(async () => {
      const { scan } = await scanInMemory(api, files);
      if (scan.status === 'completed') virusScans.push({ id: scan.id, path: `${name}.com` });
    });
  },
};

/** Starts each activity in a loop of its own. Every address that they hand in has one breach at `hibp`. */
export function startLoad(url, hibp, pauseMs = 700) {
  const [users, rounds] = [[], {}];
  let isStopped = false;

  function breached(name) {
    hibp.accounts[`${name}@example.org`] = [breach('Shop')];
    return `${name}@example.org`;
  }

  async function newUser() {
    const device = await retryUntilDone(() => newAccount(url));
    const lists = { logins: [], notices: [], monitored: [], mailboxes: [], socials: [], virusScans: [] };
    return { device, api: device.profile.api, ...lists };
  }

  const loops = Object.entries(ACTIVITIES).map(async ([kind, act]) => {
    for (rounds[kind] = 0; !isStopped; await sleep(pauseMs)) {
      const user = await (users[Math.floor(rounds[kind] / ROUNDS_PER_ACCOUNT)] ??= newUser());
      await act(user, `${kind.toLowerCase()}${rounds[kind]}`, breached);
      rounds[kind]++;
    }
  });
  const failed = Promise.all(loops);
  failed.catch(() => (isStopped = true));

  return {
    rounds,
    /** Resolves once every activity has been acknowledged again. */
    async progress() {
      const before = { ...rounds };
      while (!isStopped && Object.keys(rounds).some((kind) => rounds[kind] === before[kind])) await sleep(25);
      if (isStopped) await failed;
    },
    async stop() {
      isStopped = true;
      await failed;
      return Promise.all(users);
    },
  };
}
