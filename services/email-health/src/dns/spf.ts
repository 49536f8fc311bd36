import { failed, passed, quote, type Verdict } from '../issues/verdict.ts';
import type { Dns } from './resolver.ts';
import { parseSpf, spfRecords, type SpfTerm } from './spf-record.ts';

const MAX_LOOKUPS = 10;
const MAX_EMPTY = 2;
const COUNTED = new Set(['include', 'a', 'mx', 'ptr', 'exists', 'redirect']);

/** What makes receivers give up on the whole record. */
class PermanentError extends Error {
  readonly action: string;

  constructor(cause: string, action: string) {
    super(cause);
    this.action = action;
  }
}

interface Walk {
  dns: Dns;
  lookups: number;
  empty: string[];
}

/** The term that decides for a sender whom nothing lists. `unknown` where a macro hides it. */
type Ending = { qualifier: string; domain: string } | 'unknown' | undefined;

/** Undefined where the answer depends on who is sending. */
async function lookUp(dns: Dns, { kind, target }: SpfTerm, domain: string): Promise<unknown[] | undefined> {
  const name = target ?? domain;
  if (kind === 'ptr' || name.includes('%')) return undefined;
  if (kind === 'include' || kind === 'redirect') return dns.txt(name);
  return kind === 'mx' ? dns.mx(name) : dns.addresses(name);
}

async function count(walk: Walk, term: SpfTerm, domain: string): Promise<void> {
  if (++walk.lookups > MAX_LOOKUPS)
    throw new PermanentError(
      `it needs more than the ${MAX_LOOKUPS} DNS look-ups allowed`,
      'Remove the includes that you no longer use, or replace some with ip4 and ip6 ranges.',
    );
  if ((await lookUp(walk.dns, term, domain))?.length === 0) walk.empty.push(term.text);
  if (walk.empty.length > MAX_EMPTY)
    throw new PermanentError(
      `more than ${MAX_EMPTY} of its look-ups find nothing (${quote(walk.empty.join(' '))})`,
      'Remove the terms that name hosts which no longer exist.',
    );
}

async function termsAt(dns: Dns, domain: string): Promise<SpfTerm[]> {
  const [record, ...others] = spfRecords(await dns.txt(domain));
  if (record === undefined || others.length > 0)
    throw new PermanentError(
      `it leads to ${quote(domain)}, which has ${record ? 'several SPF records' : 'no SPF record'}`,
      `Remove or correct the term that names ${quote(domain)}.`,
    );
  const parsed = parseSpf(record);
  if ('terms' in parsed) return parsed.terms;
  throw new PermanentError(`${quote(parsed.invalid)} at ${domain} is not a valid term`, 'Correct or remove that term.');
}

/** `path` is the chain of records that led here. */
async function follow(walk: Walk, domain: string, path: string[]): Promise<Ending> {
  if (path.includes(domain))
    throw new PermanentError(
      `it loops (${quote([...path, domain].join(' > '))})`,
      `Remove the term that leads back to ${domain}.`,
    );
  const terms = await termsAt(walk.dns, domain);
  const counted = terms.filter(({ kind }) => COUNTED.has(kind));
  // Asked together, since one after another they could outlast the scan. Each is awaited in order below.
  for (const term of counted.slice(0, MAX_LOOKUPS - walk.lookups)) lookUp(walk.dns, term, domain).catch(() => null);

  let ending: Ending;
  for (const term of counted) {
    await count(walk, term, domain);
    const { kind, qualifier, target = '' } = term;
    if (kind !== 'include' && kind !== 'redirect') continue;
    const inner = target.includes('%') ? 'unknown' : await follow(walk, target, [...path, domain]);
    if (kind === 'redirect') ending ??= inner;
    // An include that passes everyone matches everyone.
    else if (typeof inner === 'object' && inner.qualifier === '+' && qualifier === '+') ending ??= inner;
  }
  const last = terms.at(-1);
  return ending ?? (last?.kind === 'all' ? { qualifier: last.qualifier, domain } : undefined);
}

function evaluateEnding(evidence: string, domain: string, ending: Ending, lookups: number): Verdict {
  const used = `It needs ${lookups} of the ${MAX_LOOKUPS} DNS look-ups allowed.`;
  if (ending === 'unknown') return passed(`${evidence} redirects by a macro, so its ending depends on the sender.`);
  if (!ending)
    return failed(
      'spf_permissive',
      'medium',
      `${evidence} comes to no “all” term, so it says nothing against a forger.`,
      'End the record with “~all” or “-all”.',
    );
  const all = `“${ending.qualifier}all”${ending.domain === domain ? '' : ` at ${ending.domain}`}`;
  if (ending.qualifier === '-' || ending.qualifier === '~') return passed(`${evidence} ends in ${all}. ${used}`);
  const isOpen = ending.qualifier === '+';
  return failed(
    'spf_permissive',
    isOpen ? 'high' : 'medium',
    `${evidence} ends in ${all}, which ${isOpen ? 'lets anyone send as you' : 'says nothing against a forger'}.`,
    `Change ${all} to “~all” or “-all”.`,
  );
}

export async function evaluateSpf(dns: Dns, domain: string): Promise<Verdict> {
  const records = spfRecords(await dns.txt(domain)).sort();
  const [record] = records;
  if (record === undefined)
    return failed(
      'spf_missing',
      'medium',
      `${domain} has no TXT record that starts with “v=spf1”, so receivers cannot tell who may send its mail.`,
      `Publish the SPF record that your mail provider gives, as TXT at ${domain}.`,
    );
  if (records.length > 1)
    return failed(
      'spf_invalid',
      'medium',
      `${domain} has ${records.length} SPF records (${quote(records.join(' | '))}), so receivers use none.`,
      'Merge them into one TXT record.',
    );

  const evidence = `The SPF record at ${domain}, ${quote(record)},`;
  const walk: Walk = { dns, lookups: 0, empty: [] };
  try {
    const ending = await follow(walk, domain, []);
    return evaluateEnding(evidence, domain, ending, walk.lookups);
  } catch (error) {
    if (!(error instanceof PermanentError)) throw error;
    return failed('spf_invalid', 'medium', `${evidence} fails at receivers: ${error.message}.`, error.action);
  }
}
