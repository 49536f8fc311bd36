import { HoldfastError, type Source } from '@holdfast/contracts';
import { hostOf } from '../items/address.ts';
import type { AccountFields } from '../items/accounts.ts';

const [FRESH_MS, RETRY_MS] = [6 * 3_600_000, 5 * 60_000];
const NONE = [] as const;
const RENAMED = new Map([
  ['x.com', 'twitter.com'],
  ['twitter.com', 'x.com'],
]);

export interface ListStatus {
  source: Source | null;
  /** Null until there is a list to match against. */
  fetchedAt: string | null;
  isLoading: boolean;
  failure: string | null;
  canRetry: boolean;
}

type Answer<Entry> = Omit<ListStatus, 'isLoading'> & { entries: Entry[] };

/** A login with no address may still be named after its site. */
export function hostsOf({ urls = [], siteName }: AccountFields): string[] {
  const typed = urls.length > 0 ? urls.map(({ url }) => url) : [siteName];
  return typed.flatMap((address) => hostOf(address)?.replace(/\.$/, '') ?? []).filter((host) => host.includes('.'));
}

/** A public list of sites, fetched through the server when first needed, and matched here. */
export class SiteList<Entry extends { domain: string }> {
  status: ListStatus = { source: null, fetchedAt: null, isLoading: false, failure: null, canRetry: true };
  readonly #fetch: () => Promise<Answer<Entry>>;
  #byDomain = new Map<string, Entry[]>();
  #byItem = new WeakMap<AccountFields, readonly Entry[]>();
  #domainOf: (host: string) => string | null = () => null;
  #loading: Promise<void> | undefined;
  #askAgainAt = 0;

  constructor(fetch: () => Promise<Answer<Entry>>) {
    this.#fetch = fetch;
  }

  /** Never rejects: the status says how it went. Resolves to whether it asked. */
  async load(isForced = false): Promise<boolean> {
    if (!this.#loading && !isForced && Date.now() < this.#askAgainAt) return false;
    await (this.#loading ??= this.#refresh());
    return true;
  }

  /** Entries for the host or any domain above it, short of one whose sites belong to different people. */
  forHosts(hosts: readonly string[]): Entry[] {
    return hosts.flatMap((host) => {
      const [top, labels] = [this.#domainOf(host) ?? host, host.split('.')];
      const domains = labels
        .map((_, index) => labels.slice(index).join('.'))
        .filter((domain) => domain.length >= top.length);
      return [...domains, RENAMED.get(top) ?? ''].flatMap((domain) => this.#byDomain.get(domain) ?? []);
    });
  }

  forItem(item: AccountFields): readonly Entry[] {
    if (this.#byDomain.size === 0) return NONE;
    const entries = this.#byItem.get(item) ?? this.forHosts(hostsOf(item));
    this.#byItem.set(item, entries.length > 0 ? entries : NONE);
    return entries;
  }

  async #refresh(): Promise<void> {
    this.status = { ...this.status, isLoading: true };
    try {
      const { entries, ...status } = await this.#fetch();
      if (status.fetchedAt !== null) await this.#index(entries);
      this.status = { ...status, fetchedAt: status.fetchedAt ?? this.status.fetchedAt, isLoading: false };
    } catch (error) {
      const failure = error instanceof HoldfastError ? error.message : 'It could not be loaded.';
      this.status = { ...this.status, failure, canRetry: true, isLoading: false };
    }
    this.#askAgainAt = Date.now() + (this.status.failure ? RETRY_MS : FRESH_MS);
    this.#loading = undefined;
  }

  async #index(entries: Entry[]): Promise<void> {
    const { getDomain } = await import('tldts');
    this.#domainOf = (host) => getDomain(host, { allowPrivateDomains: true });
    [this.#byDomain, this.#byItem] = [new Map<string, Entry[]>(), new WeakMap()];
    for (const entry of entries) {
      const domain = entry.domain.toLowerCase().replace(/^www\./, '');
      if (domain) this.#byDomain.set(domain, [...(this.#byDomain.get(domain) ?? []), entry]);
    }
  }
}
