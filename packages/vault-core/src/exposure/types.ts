import type { ItemSummary } from '../items/item.ts';
import type { ListStatus } from './site-list.ts';

export interface Some<Entry> {
  total: number;
  /** The first few. */
  entries: Entry[];
}

/** Weak points of the vault's sites, as opposed to its passwords. */
export interface SiteAdvice {
  plainHttp: Some<ItemSummary>;
  /** Sites that offer a second factor, where the login shows no sign of one. */
  secondFactor: Some<{ summary: ItemSummary; methods: string[]; documentation: string | null }>;
  directory: ListStatus;
}

/** What the scans need to know of the vault. It is worked out on the device, and only `reportLogin` sends anything. */
export interface VaultExposure {
  /** The email addresses in logins and identities, in lower case, with how many logins each is the username of. */
  addresses(): Promise<{ address: string; logins: number }[]>;
  /** Logins for any of these domains. Those with one of the usernames come first. */
  loginsFor(domains: string[], usernames: string[]): Promise<ItemSummary[]>;
  loginsWithPassword(password: string): Promise<ItemSummary[]>;
  /**
   * Judges an account's linked login, or links `vaultId` to it, and sends its service the verdict. From then on, a
   * change in the vault updates the verdict by itself. Resolves to the number of new findings. `owner` is the name
   * under which a remote lists the service in `loginServices`.
   */
  reportLogin(owner: string, accountId: string, vaultId?: string): Promise<number>;
  /** Fetches the directory of second factors if that is due, or with `isForced` at once. */
  loadDirectory(isForced?: boolean): Promise<void>;
  siteAdvice(limit: number): Promise<SiteAdvice>;
}
