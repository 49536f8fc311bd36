import { HoldfastError } from '@holdfast/contracts';
import { openJson, sealJson, toBase64 } from '@holdfast/crypto';
import * as z from 'zod';
import { noteFacts } from '../items/write-items.ts';
import { bytesOrNone } from '../records/sealing.ts';
import type { SyncEngine } from '../sync/engine.ts';
import type { Assessed } from './assess.ts';
import { type FetchRange, parseRange, PREFIX_LENGTH, sha1Hex } from './pwned.ts';

const NOTE = 'leak-check';
const VALID_MS = 30 * 24 * 3_600_000;
const AT_ONCE = 6;
const SAVE_EVERY_MS = 5000;

const memorySchema = z.object({ host: z.string(), notFound: z.record(z.string(), z.number()) });

/**
 * A leak is noted in the item, so every device knows of it. "Not found" is remembered only by the device that asked,
 * sealed, for 30 days: otherwise each check would rewrite the whole vault.
 */
export class LeakChecker {
  readonly #engine: SyncEngine;
  readonly #hashes = new Map<string, string>();
  #notFound = new Map<string, number>();

  constructor(engine: SyncEngine) {
    this.#engine = engine;
  }

  /** When the source last said that it does not have this password, if that still counts. */
  notFoundAt(password: string): number | undefined {
    const time = this.#notFound.get(this.#hashes.get(password) ?? '');
    return time !== undefined && Date.now() - time < VALID_MS ? time : undefined;
  }

  /** Reads what this device has already been told by `host`. */
  async recall(host: string, logins: readonly Assessed[]): Promise<void> {
    const { keys, store } = this.#engine;
    const sealed = bytesOrNone((await store.readNote(NOTE)) ?? '');
    const memory = await openJson(keys.all, ['device-note', keys.vaultId, NOTE], sealed, memorySchema).catch(
      () => undefined,
    );
    for (const { password } of logins)
      if (!this.#hashes.has(password)) this.#hashes.set(password, await sha1Hex(password));
    this.#notFound = new Map(memory?.host === host ? Object.entries(memory.notFound) : []);
  }

  /** Asks about each password without a current answer. It stops at the first failure, or when `mayGoOn` says so. */
  async check(
    host: string,
    fetchRange: FetchRange,
    logins: readonly Assessed[],
    mayGoOn: () => boolean,
  ): Promise<void> {
    const waiting = new Map<string, Assessed[]>();
    for (const login of logins.filter(({ item, password }) => !item.exposed && !this.notFoundAt(password))) {
      const prefix = this.#hashOf(login).slice(0, PREFIX_LENGTH);
      waiting.set(prefix, [...(waiting.get(prefix) ?? []), login]);
    }
    // In the order of their hashes, which says nothing about the items.
    const queue = [...waiting].sort(([a], [b]) => (a < b ? -1 : 1));
    let savedAt = Date.now();
    while (queue.length > 0 && mayGoOn()) {
      const asking = queue
        .splice(0, AT_ONCE)
        .map(async ([prefix, some]) => this.#take(parseRange(await fetchRange(prefix)), some, host));
      const failed = (await Promise.allSettled(asking)).find((result) => result.status === 'rejected');
      if (failed || queue.length === 0 || Date.now() - savedAt > SAVE_EVERY_MS) {
        await this.#remember(host, logins);
        savedAt = Date.now();
      }
      if (failed)
        throw failed.reason instanceof HoldfastError
          ? failed.reason
          : new HoldfastError('source-failed', 'It did not answer.');
    }
  }

  #hashOf({ password }: Assessed): string {
    return this.#hashes.get(password) ?? '';
  }

  async #take(counts: Map<string, number>, logins: readonly Assessed[], source: string): Promise<void> {
    const changes = logins.flatMap((login) => {
      const count = counts.get(this.#hashOf(login).slice(PREFIX_LENGTH));
      if (!count) this.#notFound.set(this.#hashOf(login), Date.now());
      const exposed = { source, checkedAt: new Date().toISOString(), count };
      return count ? noteFacts(this.#engine.view, login.summary.id, login.password, { exposed }) : [];
    });
    if (changes.length > 0) await this.#engine.save(changes);
  }

  async #remember(host: string, logins: readonly Assessed[]): Promise<void> {
    const { keys, store } = this.#engine;
    const inUse = new Set(logins.map((login) => this.#hashOf(login)));
    const notFound = Object.fromEntries([...this.#notFound].filter(([hash]) => inUse.has(hash)));
    await store.writeNote(
      NOTE,
      toBase64(await sealJson(keys.current, ['device-note', keys.vaultId, NOTE], { host, notFound })),
    );
  }
}
