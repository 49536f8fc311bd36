import { type Api, parseMailbox, siteListRoutes } from '@holdfast/contracts';
import { hashPassword } from '@holdfast/crypto';
import type { HealthMonitor } from '../health/monitor.ts';
import { webAddress } from '../items/address.ts';
import { type IndexedItem, summarize } from '../indexing/indexed-item.ts';
import { foldText } from '../items/search.ts';
import type { SyncEngine } from '../sync/engine.ts';
import { LinkedLogins, type ListLoginServices } from './linked-logins.ts';
import { hostsOf, SiteList } from './site-list.ts';
import type { VaultExposure } from './types.ts';

// A router or a printer at home seldom has a certificate, and its traffic does not cross the internet.
const LOCAL_HOST =
  /^(localhost|127\.[\d.]+|10\.[\d.]+|192\.168\.[\d.]+|172\.(1[6-9]|2\d|3[01])\.[\d.]+|\[::1]|[^.[]+|.+\.(local|localhost|lan|internal|home\.arpa))$/;

function isPlainHttp({ urls = [] }: IndexedItem): boolean {
  return urls.some(({ url }) => {
    const address = /^\s*http:/i.test(url) && webAddress(url);
    return Boolean(address && !LOCAL_HOST.test(new URL(address).hostname));
  });
}

const bare = (username: string) => foldText(username.trim()).replace(/^@/, '');

interface Options {
  loginServices?: ListLoginServices;
  onProgress?: () => void;
}

export function openExposure(
  api: Api,
  engine: SyncEngine,
  health: HealthMonitor,
  { loginServices = async () => [], onProgress }: Options = {},
) {
  const logins = new LinkedLogins(api, engine, health, loginServices);
  const directory = new SiteList(() => api(siteListRoutes.getTwoFactorSites, {}));

  const exposure: VaultExposure = {
    async addresses() {
      const counts = new Map<string, number>();
      for (const item of (await engine.index()).list()) {
        const address = (item.identityEmail ?? item.username ?? '').trim().toLowerCase();
        if (address.includes('@') && (counts.has(address) || parseMailbox(address))) {
          counts.set(address, (counts.get(address) ?? 0) + Number(item.type === 'login'));
        }
      }
      return [...counts].map(([address, count]) => ({ address, logins: count })).sort((a, b) => b.logins - a.logins);
    },

    async loginsFor(domains, usernames) {
      const names = domains.map((domain) => domain.split('.')[0]);
      const isTheirs = (username: string) => Number(usernames.map(bare).includes(bare(username)));
      return (await health.assess()).logins
        .filter((item) => {
          const hosts = hostsOf(item);
          if (hosts.length === 0) return names.includes(foldText(item.siteName.trim()));
          return hosts.some((host) => domains.some((domain) => `.${host}`.endsWith(`.${domain}`)));
        })
        .map(summarize)
        .sort((a, b) => isTheirs(b.username) - isTheirs(a.username));
    },

    async loginsWithPassword(password) {
      const hash = hashPassword(engine.keys, password);
      return (await health.assess()).logins.filter(({ passwordHash }) => passwordHash === hash).map(summarize);
    },
    reportLogin: (owner, accountId, vaultId) => logins.report(owner, accountId, vaultId),

    async loadDirectory(isForced) {
      const before = directory.status;
      const loading = directory.load(isForced);
      if (directory.status !== before) onProgress?.();
      if (await loading) onProgress?.();
    },

    async siteAdvice(limit) {
      const some = <Entry>(entries: Entry[]) => ({ total: entries.length, entries: entries.slice(0, limit) });
      const counted = (await health.assess()).included;
      const unprotected = counted.flatMap((item) => {
        const site = (item.totp ?? item.hasSecondFactor) ? undefined : directory.forItem(item)[0];
        return site?.methods.length
          ? [{ summary: summarize(item), methods: site.methods, documentation: site.documentation }]
          : [];
      });
      const plain = counted.filter(isPlainHttp).map(summarize);
      return { plainHttp: some(plain), secondFactor: some(unprotected), directory: directory.status };
    },
  };
  return { exposure, logins };
}
