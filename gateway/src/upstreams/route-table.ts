/** Reads what a replica publishes. A table is taken whole, or not at all. */
import { createHash } from 'node:crypto';
import {
  type DescribedRoute,
  isOwnService,
  type OwnerOf,
  RAW_BYTES,
  type Route,
  ROUTE_TABLE_LIMITS,
  type RouteTable,
  routeTableSchema,
} from '@holdfast/contracts';
import { formatBytes } from '@holdfast/humanize';
import { jsonShapeChecker } from '@holdfast/service-kit';
import createRouter, { type HTTPMethod } from 'find-my-way';
import type { Dispatcher } from 'undici';
import * as z from 'zod';

export interface LearntRoute {
  contract: Route;
  /** All that the gateway acts on. A request goes only to replicas that agree in it. */
  policy: string;
}

export interface LearntTable {
  described: DescribedRoute[];
  policies: ReadonlySet<string>;
  find(method: string, url: string): LearntRoute | undefined;
}

export type ReadTable = (response: Pick<Dispatcher.ResponseData, 'statusCode' | 'body'>) => Promise<LearntTable>;

/** Its message is for the operator. */
export class TableRefused extends Error {}

/** The service validates its own answers. */
const ANY_JSON = z.unknown();

/** More than an upgrade has at once. */
const REMEMBERED_TABLES = 4;

async function readText(body: AsyncIterable<Buffer>): Promise<Buffer> {
  const limit = ROUTE_TABLE_LIMITS.bytes;
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of body) {
    if ((size += piece.length) > limit)
      throw new TableRefused(`It is larger than the limit of ${formatBytes(limit, { binary: true })}.`);
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

function parseJson(text: Buffer): unknown {
  try {
    jsonShapeChecker(ROUTE_TABLE_LIMITS.bytes, ROUTE_TABLE_LIMITS.depth)(text);
    return JSON.parse(text.toString());
  } catch (error) {
    throw new TableRefused(error instanceof SyntaxError ? 'It is not JSON.' : (error as Error).message);
  }
}

function parseTable(json: unknown): RouteTable {
  const { data, error } = routeTableSchema.safeParse(json);
  if (data) return data;
  const [issue] = error.issues;
  const field = issue?.path.length ? issue.path.join('.') : 'the table';
  throw new TableRefused(`The value of ${field.slice(0, 100)} is not valid. ${issue?.message.slice(0, 200)}.`);
}

function learnRoute(owner: string, route: DescribedRoute): LearntRoute {
  const withoutSchemas = { ...route, params: undefined, query: undefined, body: undefined, response: !route.response };
  return {
    contract: { ...withoutSchemas, owner, response: route.response ? ANY_JSON : RAW_BYTES } as Route,
    policy: JSON.stringify({ ...withoutSchemas, id: undefined, summary: undefined }),
  };
}

export function learnTable(service: string, json: unknown, ownerOf: OwnerOf): LearntTable {
  const table = parseTable(json);
  if (table.service !== service) throw new TableRefused(`It is the table of another service than ${service}.`);
  const [router, policies] = [createRouter(), new Set<string>()];
  for (const route of table.routes) {
    const [name, owner] = [`${route.method} ${route.path}`, ownerOf(route.path)];
    if (owner !== service)
      throw new TableRefused(`${name} is ${owner ? `under a prefix of ${owner}` : 'outside its prefix'}.`);
    if (route.credential && !isOwnService(service))
      throw new TableRefused(`${name} takes credentials for scheduled runs, which may only back up and scan.`);
    const learnt = learnRoute(service, route);
    try {
      router.on(route.method, route.path, () => undefined, learnt);
    } catch {
      throw new TableRefused(`${name} is listed twice.`);
    }
    policies.add(learnt.policy);
  }
  return {
    described: table.routes,
    policies,
    find: (method, url) => router.find(method as HTTPMethod, url)?.store as LearntRoute | undefined,
  };
}

/** A large table holds up every request while it is learnt, and a service that sends no ETag repeats it for each probe. */
export function tableReader(service: string, ownerOf: OwnerOf): ReadTable {
  const outcomes = new Map<string, Promise<LearntTable>>();
  return async ({ statusCode, body }) => {
    if (statusCode !== 200) throw new TableRefused(`It answers ${statusCode} when asked for its routes.`);
    const text = await readText(body);
    const hash = createHash('sha256').update(text).digest('base64');
    const outcome = outcomes.get(hash) ?? Promise.resolve().then(() => learnTable(service, parseJson(text), ownerOf));
    if (!outcomes.has(hash) && outcomes.size >= REMEMBERED_TABLES) outcomes.clear();
    outcomes.set(hash, outcome);
    return outcome;
  };
}
