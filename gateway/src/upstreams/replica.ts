import { ROUTE_TABLE_PATH } from '@holdfast/contracts';
import { DRAINING_HEADER, REPLICA_HEADER } from '@holdfast/service-kit';
import { type Dispatcher, Pool } from 'undici';
import { type LearntTable, type ReadTable, TableRefused } from './route-table.ts';

const CONNECT_MS = 3000;
const RESPONSE_TIMEOUT_MS = 30_000;
const PROBE_MS = 5000;
const NEVER_CONNECTED = /^(ECONNREFUSED|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$/;
const FAILS_AT_ONCE = /^(ECONNREFUSED|ECONNRESET|EPIPE|ENOTFOUND|UND_ERR_SOCKET)$/;

const codeOf = (error: unknown) => String((error as { code?: unknown } | undefined)?.code);

/** The request cannot have reached the replica, so another may have it whatever it asks. */
export const wasNotSent = (error: unknown) => NEVER_CONNECTED.test(codeOf(error));

/** One that is `refusing` costs nothing to try again. One that is `silent` would keep the user waiting. */
export type ReplicaState = 'up' | 'refusing' | 'silent';

export type ForwardedRequest = Pick<Dispatcher.RequestOptions, 'method' | 'path' | 'body' | 'signal'> & {
  headers: Record<string, string>;
};

/** One process of a service. `host` is the name that it was found under. */
export class Replica {
  readonly address: string;
  state: ReplicaState = 'up';
  busy = 0;
  /** What the process calls itself. */
  id: string | undefined;
  /** The last good one that it published. */
  table: LearntTable | undefined;
  /** Why the one that it publishes now is not used. */
  refusal: string | undefined;
  readonly #host: string;
  readonly #pool: Pool;
  readonly #readTable: ReadTable | undefined;
  #etag: string | undefined;
  #probing: Promise<void> | undefined;

  constructor(address: string, host: string, readTable?: ReadTable) {
    this.address = address;
    this.#host = host;
    this.#readTable = readTable;
    this.#pool = new Pool(address, { headersTimeout: RESPONSE_TIMEOUT_MS, connectTimeout: CONNECT_MS });
  }

  async send({ method, path, headers, body, signal }: ForwardedRequest): Promise<Dispatcher.ResponseData> {
    this.busy++;
    try {
      const response = await this.#pool.request({
        method,
        path,
        headers: { host: this.#host, ...headers },
        body,
        signal,
      });
      this.state = response.headers[DRAINING_HEADER] ? 'refusing' : 'up';
      return response;
    } catch (error) {
      // Only a probe calls it silent: one slow request says little about the others.
      if (this.state === 'up' && (wasNotSent(error) || FAILS_AT_ONCE.test(codeOf(error)))) this.state = 'refusing';
      throw error;
    } finally {
      this.busy--;
    }
  }

  #get(path: string, headers: Record<string, string> = {}): Promise<Dispatcher.ResponseData> {
    return this.send({ method: 'GET', path, headers, signal: AbortSignal.timeout(PROBE_MS) });
  }

  async #learn(): Promise<void> {
    const response = await this.#get(ROUTE_TABLE_PATH, this.#etag ? { 'if-none-match': this.#etag } : {});
    const { etag, [REPLICA_HEADER]: id } = response.headers;
    try {
      if (response.statusCode !== 304) [this.table, this.refusal] = [await this.#readTable?.(response), undefined];
    } catch (error) {
      if (!(error instanceof TableRefused)) throw error;
      this.refusal = error.message;
    } finally {
      void response.body.dump();
    }
    this.id = typeof id === 'string' ? id : undefined;
    this.#etag = typeof etag === 'string' ? etag : undefined;
  }

  /** Asks for its routes. That shows whether the process lives, and not whether it is ready, which a busy one may be slow to find out. */
  probe(): Promise<void> {
    return (this.#probing ??= this.#learn()
      .catch((error: unknown) => {
        this.state = FAILS_AT_ONCE.test(codeOf(error)) ? 'refusing' : 'silent';
      })
      .finally(() => (this.#probing = undefined)));
  }

  async isReady(): Promise<boolean> {
    const response = await this.#get('/readyz').catch(() => undefined);
    void response?.body.dump();
    return response?.statusCode === 200;
  }

  /** Requests under way finish first. */
  retire(): void {
    this.#pool.close().catch(() => undefined);
  }

  destroy(): Promise<void> {
    return this.#pool.destroy();
  }
}
