import { failed, mergeFailures, passed, quote, type Verdict } from '../issues/verdict.ts';
import { type Fetched, POLICY_PATH } from './fetch-policy.ts';
import { mailHosts } from './mx.ts';
import type { Dns } from './resolver.ts';
import { readTags, withVersion } from './tags.ts';

interface Policy {
  mode: string;
  patterns: string[];
}

export async function evaluateMtaStsRecord(dns: Dns, domain: string): Promise<Verdict> {
  const name = `_mta-sts.${domain}`;
  const [record, ...others] = withVersion('STSv1', await dns.txt(name));
  if (record === undefined)
    return failed(
      'mta_sts_missing',
      'low',
      `There is no MTA-STS record at ${name}, so someone on the path could strip the encryption from incoming mail.`,
      `Set up MTA-STS as your mail provider describes, with a TXT record at ${name}.`,
    );
  if (others.length > 0)
    return failed(
      'mta_sts_invalid',
      'low',
      `${name} has ${others.length + 1} MTA-STS records, so senders use none of them.`,
      'Delete all but one.',
    );
  const evidence = `The MTA-STS record at ${name}, ${quote(record)},`;
  if (/^[a-z\d]{1,32}$/i.test(readTags(record).get('id') ?? '')) return passed(`${evidence} announces a policy.`);
  return failed(
    'mta_sts_invalid',
    'low',
    `${evidence} has no valid “id”, so senders ignore it.`,
    'Give it an “id” of up to 32 letters and digits.',
  );
}

function parsePolicy(text: string): Policy | { fault: string } {
  const lines = text.split('\n').map((line) => line.trim());
  const valuesOf = (key: string) =>
    lines.flatMap((line) => (line.startsWith(`${key}:`) ? [line.slice(key.length + 1).trim()] : []));
  const [[version], [mode = ''], [maxAge = '']] = [valuesOf('version'), valuesOf('mode'), valuesOf('max_age')];
  const patterns = valuesOf('mx').map((pattern) => pattern.toLowerCase().replace(/\.$/, ''));
  if (version !== 'STSv1') return { fault: 'it has no line “version: STSv1”' };
  if (!['enforce', 'testing', 'none'].includes(mode)) return { fault: 'its “mode” is not enforce, testing or none' };
  if (!/^\d{1,10}$/.test(maxAge)) return { fault: 'it has no valid “max_age”' };
  if (patterns.length === 0 && mode !== 'none') return { fault: 'it has no “mx” line' };
  return { mode, patterns };
}

/** A star stands for exactly one label. */
const covers = (patterns: string[], host: string) =>
  patterns.includes(host) || patterns.includes(host.replace(/^[^.]+/, '*'));

function evaluateMode(evidence: string, { mode }: Policy): Verdict | undefined {
  if (mode === 'enforce') return undefined;
  return failed(
    'mta_sts_weak',
    'low',
    `${evidence} has “mode: ${mode}”, so senders still deliver without verified encryption.`,
    'Set “mode: enforce” once the policy lists all your mail servers.',
  );
}

function evaluateHosts(evidence: string, { mode, patterns }: Policy, hosts: string[]): Verdict | undefined {
  const unlisted = hosts.filter((host) => !covers(patterns, host));
  if (mode === 'none' || unlisted.length === 0) return undefined;
  const isEnforced = mode === 'enforce';
  return failed(
    'mta_sts_mismatch',
    isEnforced ? 'high' : 'low',
    `${evidence} does not list the mail server ${quote(unlisted.join(', '))}, so senders ${isEnforced ? 'will not' : 'would not, if it were enforced,'} deliver there.`,
    'Add an “mx” line for each MX record, then change the “id” of the MTA-STS record.',
  );
}

export async function evaluateMtaStsPolicy(
  dns: Dns,
  domain: string,
  fetchFrom: (host: string) => Promise<Fetched>,
): Promise<Verdict> {
  if (mergeFailures(await evaluateMtaStsRecord(dns, domain)))
    return passed('There is none to fetch without a valid record.');
  const host = `mta-sts.${domain}`;
  const evidence = `The MTA-STS policy at https://${host}${POLICY_PATH}`;
  const fetched = await fetchFrom(host);
  const policy = 'text' in fetched ? parsePolicy(fetched.text) : fetched;
  if ('fault' in policy)
    return {
      incompleteReason: 'The policy cannot be read, so its mode and mail servers are not known.',
      ...failed(
        'mta_sts_policy_invalid',
        'medium',
        `${evidence} cannot be used: ${policy.fault}.`,
        'Serve a valid policy at exactly that address, with a certificate for its name.',
      ),
    };
  // Without MX records, the domain is its own mail server.
  const hosts = (await dns.mx(domain)).length > 0 ? await mailHosts(dns, domain) : [domain];
  return (
    mergeFailures(evaluateHosts(evidence, policy, hosts), evaluateMode(evidence, policy)) ??
    passed(`${evidence} is enforced, and lists every mail server.`)
  );
}
