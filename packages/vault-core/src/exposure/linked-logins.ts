import {
  type Api,
  HoldfastError,
  type LinkedLogin,
  loginRoutesAt,
  type LoginService,
  type LoginVerdict,
} from '@holdfast/contracts';
import { dequal } from 'dequal';
import type { HealthMonitor } from '../health/monitor.ts';
import { stampOf } from '../health/password-stamp.ts';
import { readItem } from '../items/read-items.ts';
import { rate } from '../items/revise.ts';
import { breachOf } from '../items/site-breach.ts';
import type { SyncEngine } from '../sync/engine.ts';

const STRENGTHS = ['weak', 'medium', 'strong'] as const;

/** At one revision a verdict is sent only if it knows more, so two devices cannot keep answering each other. */
function isNews(
  { revision, password: now }: LoginVerdict,
  { revision: lastRevision, password: before }: LoginVerdict,
): boolean {
  if (revision < lastRevision) return false;
  if (!now || !before) return revision > lastRevision && Boolean(now) !== Boolean(before);
  if (before.stamp === undefined) return true;
  const hasOtherBreach = now.site !== null && !dequal(now.site.breach, before.site?.breach);
  const gainsPwned = now.pwnedCheckedAt !== null && before.pwnedCheckedAt === null;
  if (revision > lastRevision) {
    // The password may be another by now, of which Pwned Passwords has said nothing.
    const losesPwned = now.pwnedCheckedAt === null && before.pwnedCheckedAt !== null;
    return (
      hasOtherBreach ||
      gainsPwned ||
      losesPwned ||
      (['stamp', 'strength', 'isReused', 'exposedIn'] as const).some((fact) => now[fact] !== before[fact])
    );
  }
  const [listedAt, lastListedAt] = [now.site?.checkedAt ?? '', before.site?.checkedAt ?? ''];
  return (hasOtherBreach && listedAt > lastListedAt) || (gainsPwned && listedAt >= lastListedAt);
}

export type ListLoginServices = () => Promise<readonly LoginService[]>;

/** Keeps the scan services told of the vault logins that their accounts are linked to. */
export class LinkedLogins {
  readonly #api: Api;
  readonly #engine: SyncEngine;
  readonly #health: HealthMonitor;
  readonly #known = new Map<string, LinkedLogin[]>();
  readonly services: ListLoginServices;

  constructor(api: Api, engine: SyncEngine, health: HealthMonitor, services: ListLoginServices) {
    this.services = services;
    this.#api = api;
    this.#engine = engine;
    this.#health = health;
  }

  /** Call it when a service says that something has changed. */
  forget(): void {
    this.#known.clear();
  }

  async report(owner: string, accountId: string, newVaultId?: string): Promise<number> {
    const { list } = await this.#routesOf(owner);
    const [logins, status] = await Promise.all([
      this.#api(list, {}),
      this.#engine.sync(),
      this.#health.loadCatalogue(),
    ]);
    if (!status.loaded) throw new HoldfastError('not-loaded', 'Your vault has not reached this device yet.');
    const login = logins.find(({ id }) => id === accountId);
    const vaultId = newVaultId ?? login?.vaultId;
    if (!login || !vaultId) return 0;
    return this.#send(owner, login, vaultId, await this.#judge(vaultId, login.domains));
  }

  /** Sends the verdicts that the vault has changed, so that a finding resolves itself when its password is changed. */
  async keepUp(owner: string): Promise<void> {
    const { unsent, error, blocked, syncedAt } = this.#engine.status;
    if (unsent > 0 || error || blocked || !syncedAt) return;
    const logins = this.#known.get(owner) ?? (await this.#api((await this.#routesOf(owner)).list, {}));
    this.#known.set(owner, logins);
    for (const login of logins) {
      const { vaultId, verdict: last, domains } = login;
      if (!vaultId || !last || (await this.#engine.index()).get(vaultId)?.damage) continue;
      const verdict = await this.#judge(vaultId, domains);
      if (isNews(verdict, last)) await this.#send(owner, login, vaultId, verdict, true);
    }
  }

  async #routesOf(owner: string) {
    const service = (await this.services()).find(({ name }) => name === owner);
    if (!service) throw new HoldfastError('not-found', `No remote lists a login service named ${owner}.`);
    // The gateway knows which service the path is of.
    return loginRoutesAt(service.path as `/api/${string}`, { owner: 'gateway' });
  }

  async #send(
    owner: string,
    login: LinkedLogin,
    vaultId: string,
    verdict: LoginVerdict,
    isRefresh = false,
  ): Promise<number> {
    const { report } = await this.#routesOf(owner);
    this.#known.delete(owner);
    return (await this.#api(report, { params: { id: login.id }, body: { vaultId, verdict, isRefresh } })).newIssues;
  }

  /** An item that is left out of Password Health is still judged here, since the user has asked about it by name. */
  async #judge(vaultId: string, domains: string[]): Promise<LoginVerdict> {
    const assessment = await this.#health.assess();
    const [{ revision }, { logins }] = [this.#engine.status, assessment];
    const login =
      logins.find(({ id }) => id === vaultId) ?? logins.find(({ mergedFrom }) => mergedFrom?.includes(vaultId));
    if (!login) return { revision, password: null };
    const rated = login.strength
      ? login
      : await rate(readItem(await this.#engine.readMany([login.id]), login.id).item, new Date().toISOString());
    const [{ strength }, exposed] = [rated, login.exposed ?? rated.exposed];
    const isPwned = exposed !== undefined && exposed.source !== 'common-passwords';
    const { catalogue } = this.#health;
    const listedAt = domains.length > 0 ? catalogue.status.fetchedAt : null;
    return {
      revision,
      password: {
        strength: STRENGTHS.find((each) => each === strength) ?? null,
        stamp: stampOf(login),
        isReused: assessment.isShared(login),
        exposedIn: isPwned ? 'pwned-passwords' : exposed ? 'common-passwords' : null,
        pwnedCheckedAt: isPwned ? exposed.checkedAt : this.#health.notLeakedAt(login),
        site: listedAt ? { checkedAt: listedAt, breach: breachOf(login, catalogue.forHosts(domains)) ?? null } : null,
      },
    };
  }
}
