/** Follows RFC 9989, and also heeds `pct`, which receivers on RFC 7489 still obey. */
import { failed, NotPublic, passed, quote, type Verdict } from '../issues/verdict.ts';
import type { Dns } from './resolver.ts';
import { readTags, withVersion } from './tags.ts';

const MAX_PARENTS = 7;
const POLICIES = ['none', 'quarantine', 'reject'];

interface Published {
  domain: string;
  record: string;
  tags: Map<string, string>;
}

const recordsAt = async (dns: Dns, domain: string) => withVersion('DMARC1', await dns.txt(`_dmarc.${domain}`));
const published = (domain: string, record: string): Published => ({
  domain,
  record,
  tags: readTags(record.toLowerCase()),
});

/** The record of the organisation's own domain, which is the highest below any public suffix, or else the suffix's. */
async function inherited(dns: Dns, domain: string): Promise<Published | undefined> {
  const labels = domain.split('.').slice(1).slice(-MAX_PARENTS);
  let [highest, below]: (Published | undefined)[] = [];
  for (const parent of labels.map((_, at) => labels.slice(at).join('.'))) {
    const [record, ...others] = await recordsAt(dns, parent).catch((error: unknown) => {
      // A parent may be above every public suffix, as `za` is above `co.za`.
      if (error instanceof NotPublic) return [];
      throw error;
    });
    const here = record === undefined || others.length > 0 ? undefined : published(parent, record);
    if (here?.tags.get('psd') === 'n') return here;
    if (here?.tags.get('psd') === 'y') return below ?? here;
    [highest, below] = [here ?? highest, here];
  }
  return highest;
}

async function governingTag(dns: Dns, domain: string, found: Published): Promise<string> {
  if (found.domain === domain) return 'p';
  if (found.tags.has('np') && !(await dns.exists(domain))) return 'np';
  return found.tags.has('sp') ? 'sp' : 'p';
}

function evaluatePolicy({ domain, record, tags }: Published, tag: string): Verdict {
  const evidence = `The DMARC record at _dmarc.${domain}, ${quote(record)},`;
  const policy = tags.get(tag) ?? 'none';
  const enforce = `Set “${tag}=quarantine” or “${tag}=reject” once its reports show that your own mail passes.`;
  if (!POLICIES.includes(policy))
    return failed('dmarc_invalid', 'medium', `${evidence} has a “${tag}” that receivers do not know.`, enforce);
  if (policy === 'none') {
    const cause = tags.has(tag) ? `“${tag}=none”` : 'no “p”';
    return failed('dmarc_weak', 'medium', `${evidence} has ${cause}, so forged mail is still delivered.`, enforce);
  }

  const isTesting = tags.get('t') === 'y';
  const percent = Number(/^\d{1,2}$/.exec(tags.get('pct') ?? '')?.[0] ?? 100);
  // Both weaken a policy by one step, which leaves `reject` still protecting.
  if (policy === 'reject') {
    const outcome = isTesting || percent < 100 ? 'quarantined or rejected, as it is not fully in force' : 'rejected';
    return passed(`${evidence} has forged mail ${outcome}.`);
  }
  if (isTesting)
    return failed(
      'dmarc_weak',
      'medium',
      `${evidence} is in test mode, which weakens quarantine to none.`,
      'Remove “t=y” from the record.',
    );
  if (percent < 100)
    return failed(
      'dmarc_weak',
      percent === 0 ? 'medium' : 'low',
      `${evidence} has only ${percent}% of forged mail quarantined.`,
      'Remove “pct” from the record.',
    );
  return passed(`${evidence} has forged mail quarantined.`);
}

export async function evaluateDmarc(dns: Dns, domain: string): Promise<Verdict> {
  const [own, ...others] = await recordsAt(dns, domain);
  if (others.length > 0)
    return failed(
      'dmarc_invalid',
      'medium',
      `_dmarc.${domain} has ${others.length + 1} DMARC records, so receivers use none of them.`,
      'Delete all but one.',
    );
  const found = own === undefined ? await inherited(dns, domain) : published(domain, own);
  if (found) return evaluatePolicy(found, await governingTag(dns, domain, found));
  return failed(
    'dmarc_missing',
    'medium',
    `There is no DMARC record at _dmarc.${domain} or at a parent domain, so receivers are not told to stop forged mail.`,
    `Publish “v=DMARC1; p=quarantine” as TXT at _dmarc.${domain}, once SPF or DKIM covers your own mail.`,
  );
}
