import type { MxRecord } from 'node:dns';
import { Resolver } from 'node:dns/promises';
import { NotChecked, NotPublic, quote } from '../issues/verdict.ts';
import { isPublicName } from './public-name.ts';

/** A missing record is an empty list. Where there is no answer, or the name is not public, these throw `NotChecked`. */
export interface Dns {
  /** Each record with its chunks joined. */
  txt: (name: string) => Promise<string[]>;
  mx: (name: string) => Promise<MxRecord[]>;
  /** A and AAAA. */
  addresses: (name: string) => Promise<string[]>;
  /** Whether the name has records of any type. */
  exists: (name: string) => Promise<boolean>;
}

const MAX_ALIASES = 8;
const NOT_PUBLIC = 'is not a name on the public internet, so Holdfast does not look it up';
const TIMED_OUT = 'did not answer in time';
const FAILURES = new Map([
  ['ESERVFAIL', 'reported a failure (SERVFAIL)'],
  ['EREFUSED', 'refused to answer'],
  ['ECONNREFUSED', 'could not be reached'],
  ['ETIMEOUT', TIMED_OUT],
  ['ECANCELLED', TIMED_OUT],
]);

const canBeName = (name: string) => name.length <= 253 && /^[\w-]{1,63}(\.[\w-]{1,63})*\.?$/.test(name);

/** For one scan: each question is asked once, and all end when `signal` does. */
export function openDns(servers: string[] | undefined, signal: AbortSignal): Dns {
  const resolver = new Resolver({ timeout: 1000, tries: 3 });
  if (servers) resolver.setServers(servers);
  signal.addEventListener('abort', resolver.cancel.bind(resolver), { once: true });

  /** Null where there is no such name. */
  async function ask<Entry>(type: string, name: string, query: (name: string) => Promise<Entry[]>) {
    const unanswered = (how: string) => new NotChecked(`Asked for ${type} at ${quote(name)}, the DNS resolver ${how}.`);
    if (!canBeName(name)) return null;
    if (signal.aborted) throw unanswered(TIMED_OUT);
    try {
      return await query(name);
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (code === 'ENOTFOUND') return null;
      if (code === 'ENODATA') return [];
      throw unanswered(FAILURES.get(code) ?? 'gave no usable answer');
    }
  }

  function askOnce<Entry>(type: string, query: (name: string) => Promise<Entry[]>) {
    const answers = new Map<string, Promise<Entry[] | null>>();
    return (name: string) => {
      const answer = answers.get(name) ?? ask(type, name, query);
      answers.set(name, answer);
      return answer;
    };
  }

  const cname = askOnce('CNAME', (name) => resolver.resolveCname(name));

  /** A resolver follows aliases without saying so, and one may lead into the server's own network. */
  async function requirePublicAliases(name: string): Promise<void> {
    let current = name;
    for (let count = 0; count <= MAX_ALIASES; count++) {
      const [target] = (await cname(current)) ?? [];
      if (target === undefined) return;
      if (!isPublicName(target)) throw new NotPublic(`${quote(name)} is an alias of what ${NOT_PUBLIC}.`);
      current = target;
    }
    throw new NotChecked(`${quote(name)} leads through more than ${MAX_ALIASES} aliases.`, { isRetryable: false });
  }

  function askIfPublic<Entry>(type: string, query: (name: string) => Promise<Entry[]>) {
    const askFor = askOnce(type, query);
    return async (name: string) => {
      if (!isPublicName(name)) throw new NotPublic(`${quote(name)} ${NOT_PUBLIC}.`);
      // Asked together to save time, but not even a failure is told before the aliases have passed.
      const answer = askFor(name);
      answer.catch(() => null);
      await requirePublicAliases(name);
      return answer;
    };
  }

  const txt = askIfPublic('TXT', (name) => resolver.resolveTxt(name));
  const mx = askIfPublic('MX', (name) => resolver.resolveMx(name));
  const a = askIfPublic('A', (name) => resolver.resolve4(name));
  const aaaa = askIfPublic('AAAA', (name) => resolver.resolve6(name));
  return {
    txt: async (name) => ((await txt(name)) ?? []).map((chunks) => chunks.join('')),
    mx: async (name) => (await mx(name)) ?? [],
    addresses: async (name) => (await Promise.all([a(name), aaaa(name)])).flatMap((found) => found ?? []),
    exists: async (name) => (await mx(name)) !== null,
  };
}
