import { type Api, type HealthFinding, HoldfastError, type SiteBreach, siteListRoutes } from '@holdfast/contracts';
import { ratePassword } from '@holdfast/passwords/strength';
import { hostsOf, SiteList } from '../exposure/site-list.ts';
import { matching } from '../items/describe.ts';
import type { Draft } from '../sync/draft.ts';
import type { SyncEngine } from '../sync/engine.ts';
import { assess, type Assessed, findingsIn } from './assess.ts';
import { LeakChecker } from './leak-checker.ts';
import type { FetchRange } from './pwned.ts';
import { isUnrated, rateAll } from './rate-all.ts';
import { Reporter } from './reporter.ts';
import { readSettings, writeSettings } from './settings.ts';
import {
  HEALTH_FILTERS,
  type HealthFilter,
  type HealthItem,
  type HealthOverview,
  type LeakCheck,
  type VaultHealth,
} from './types.ts';

const HOUR_MS = 3_600_000;
const RETRY_MS = 5 * 60_000;
const NAMES_SHOWN = 3;

export interface MonitorOptions {
  engine: SyncEngine;
  api: Api;
  /** Pwned Passwords, where the server allows it. */
  source: { host: string; fetchRange: FetchRange } | null;
  /** Called when a result changes without the vault changing. */
  onProgress?: () => void;
  /** Called when a try at the breach catalogue has ended. */
  onCatalogue?: () => void;
}

/** Judges the vault on demand. `report` and `checkLeaks` are the slow parts, meant for the background. */
export class HealthMonitor implements VaultHealth {
  readonly catalogue: SiteList<SiteBreach>;
  readonly #options: MonitorOptions;
  readonly #engine: SyncEngine;
  readonly #leaks: LeakChecker;
  readonly #reporter: Reporter;
  readonly #reasons = new WeakMap<object, string>();
  #last: { view: Draft; hour: number; listedAt: string | null; assessed: Assessed[] } | undefined;
  #failure: { message: string; at: number } | undefined;
  #rating: Promise<void> | undefined;
  #hasRatingFailed = false;
  #checks = 0;
  #pullsSeen = 0;

  constructor(options: MonitorOptions) {
    this.#options = options;
    this.#engine = options.engine;
    this.#leaks = new LeakChecker(options.engine);
    this.catalogue = new SiteList(() => options.api(siteListRoutes.getBreachCatalogue, {}));
    this.#reporter = new Reporter(options.api);
  }

  async overview(): Promise<HealthOverview> {
    const assessed = this.assessed();
    const counts = HEALTH_FILTERS.map((kind) => [kind, assessed.filter(({ is }) => is[kind]).length]);
    const maxAgeDays = readSettings(this.#engine).maxPasswordAgeDays;
    const catalogue = {
      ...this.catalogue.status,
      withoutSite: this.catalogue.status.fetchedAt
        ? this.#checkable().filter(({ item }) => hostsOf(item).length === 0).length
        : 0,
      certain: assessed.filter(({ breach }) => breach?.isCertain).length,
    };
    return {
      counts: Object.fromEntries(counts) as HealthOverview['counts'],
      rating: {
        waiting: this.#checkable().filter(isUnrated).length,
        hasFailed: this.#hasRatingFailed || this.#engine.status.blocked,
      },
      maxAgeDays,
      leakCheck: this.#leakCheck(),
      catalogue,
    };
  }

  async list({ kind, search = '' }: { kind: HealthFilter; search?: string }, offset: number, limit: number) {
    const isFound = matching(search);
    const found = this.assessed().filter((login) => login.is[kind] && isFound(login));
    return {
      offset,
      total: found.length,
      items: await Promise.all(found.slice(offset, offset + limit).map((each) => this.#explain(each))),
    };
  }

  setMaxAge(days: number): Promise<void> {
    return writeSettings(this.#engine, { maxPasswordAgeDays: days });
  }

  setConsent(host: string | null): Promise<void> {
    this.#failure = undefined;
    return writeSettings(this.#engine, { leakCheckHost: host });
  }

  checkNow(): Promise<void> {
    this.#failure = undefined;
    return this.checkLeaks();
  }

  async loadCatalogue(isForced = false): Promise<void> {
    const before = this.catalogue.status;
    const loading = this.catalogue.load(isForced);
    if (this.catalogue.status !== before) this.#options.onProgress?.();
    if (await loading) this.#options.onCatalogue?.();
  }

  /** When Pwned Passwords last said that it does not have this password. */
  notLeakedAt(password: string): string | null {
    const time = this.#consent() === 'given' ? this.#leaks.notFoundAt(password) : undefined;
    return time ? new Date(time).toISOString() : null;
  }

  /** Rates what has no rating, then tells the server how the findings have changed. */
  async report(): Promise<void> {
    await this.rateUnrated();
    const { status, pulls, view } = this.#engine;
    const { revision, unsent, error, blocked, syncedAt } = status;
    // A report is about one revision, so the vault must be in step with the server.
    if (revision === 0 || unsent > 0 || error || blocked || !syncedAt) return;
    const judgeable = new Set(this.#checkable().map(({ summary }) => summary.id));
    const cannotJudge = ({ kind, itemId }: HealthFinding) =>
      view.get(itemId)?.damage !== undefined ||
      (kind === 'breached_site' && !this.catalogue.status.fetchedAt && judgeable.has(itemId));
    await this.#reporter.report(revision, findingsIn(this.assessed()), pulls !== this.#pullsSeen, cannotJudge);
    this.#pullsSeen = pulls;
  }

  assessed(): Assessed[] {
    const [{ view }, hour] = [this.#engine, Math.floor(Date.now() / HOUR_MS)];
    const listedAt = this.catalogue.status.fetchedAt;
    if (this.#last?.view !== view || this.#last.hour !== hour || this.#last.listedAt !== listedAt) {
      const assessed = assess(view, readSettings(this.#engine).maxPasswordAgeDays, Date.now(), this.catalogue);
      this.#last = { view, hour, listedAt, assessed };
    }
    return this.#last.assessed;
  }

  #checkable(): Assessed[] {
    return this.assessed().filter(({ is }) => is.all);
  }

  #consent(): LeakCheck['consent'] {
    const { leakCheckHost } = readSettings(this.#engine);
    if (leakCheckHost === null) return 'none';
    return leakCheckHost === this.#options.source?.host ? 'given' : 'lapsed';
  }

  #leakCheck(): LeakCheck {
    const consent = this.#consent();
    // One that is known from elsewhere to have leaked is not asked about, so it counts neither way.
    const logins = this.#checkable().filter(
      ({ item }) => !item.exposed || item.exposed.source === this.#options.source?.host,
    );
    const times = logins.flatMap(({ item, password }) =>
      item.exposed ? [Infinity] : (this.#leaks.notFoundAt(password) ?? []),
    );
    const oldest = times.reduce((a, b) => Math.min(a, b), Infinity);
    return {
      host: this.#options.source?.host ?? null,
      consent,
      checking: this.#checks > 0,
      checked: consent === 'given' ? times.length : 0,
      total: logins.length,
      checkedAt: consent === 'given' && oldest < Infinity ? new Date(oldest).toISOString() : null,
      failure: this.#failure?.message ?? null,
    };
  }

  async #explain({ summary, item, password, sharers, entries, old, breach, is }: Assessed): Promise<HealthItem> {
    if (is.weak && !this.#reasons.has(item)) {
      const rating = await ratePassword(password, [item.siteName, item.username ?? '']).catch(() => undefined);
      this.#reasons.set(item, rating?.suggestions[0] ?? 'It is short or predictable.');
    }
    const others = is.reused ? sharers() : [];
    return {
      summary,
      excluded: is.excluded,
      weak: is.weak ? { reason: this.#reasons.get(item) ?? '' } : undefined,
      reused: is.reused
        ? { count: others.length, names: others.slice(0, NAMES_SHOWN).map((other) => other.summary.siteName) }
        : undefined,
      duplicate: is.duplicate ? { ids: entries.map((entry) => entry.summary.id) } : undefined,
      exposed: is.exposed ? item.exposed : undefined,
      old,
      breach,
      isAgeKnown: item.passwordChangedAt !== undefined,
      notLeakedAt: this.notLeakedAt(password),
    };
  }

  rateUnrated(): Promise<void> {
    return (this.#rating ??= this.#rate().finally(() => (this.#rating = undefined)));
  }

  async #rate(): Promise<void> {
    await this.#engine.refresh();
    this.#setRatingFailed(false);
    this.#setRatingFailed(!(await rateAll(this.#engine, this.assessed().filter(isUnrated)).catch(() => false)));
  }

  #setRatingFailed(hasFailed: boolean): void {
    if (hasFailed === this.#hasRatingFailed) return;
    this.#hasRatingFailed = hasFailed;
    this.#options.onProgress?.();
  }

  async checkLeaks(): Promise<void> {
    const { source, onProgress } = this.#options;
    if (!source || this.#consent() !== 'given') return;
    const mayGoOn = () => {
      onProgress?.();
      return this.#consent() === 'given' && Date.now() - (this.#failure?.at ?? 0) > RETRY_MS;
    };
    this.#checks += 1;
    try {
      // One tab at a time, so that the next finds the answers waiting.
      await this.#engine.store.exclusively('health', async () => {
        await this.#engine.refresh();
        const logins = this.#checkable().filter(({ summary }) => !summary.damage);
        await this.#leaks.recall(source.host, logins);
        if (!mayGoOn()) return;
        this.#failure = undefined;
        await this.#leaks.check(source.host, source.fetchRange, logins, mayGoOn);
      });
    } catch (error) {
      this.#failure = {
        message: error instanceof HoldfastError ? error.message : 'Its answers could not be stored.',
        at: Date.now(),
      };
    } finally {
      this.#checks -= 1;
      onProgress?.();
    }
  }
}
