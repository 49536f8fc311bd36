import { failed, passed, quote, type Verdict } from '../issues/verdict.ts';
import type { Dns } from './resolver.ts';

const isNull = (exchange: string) => exchange === '' || exchange === '.';

/** The servers that its MX records name, the preferred one first. */
export async function mailHosts(dns: Dns, domain: string): Promise<string[]> {
  return (await dns.mx(domain))
    .toSorted((a, b) => a.priority - b.priority || a.exchange.localeCompare(b.exchange))
    .flatMap(({ exchange }) => (isNull(exchange) ? [] : [exchange.toLowerCase()]));
}

export async function evaluateMx(dns: Dns, domain: string): Promise<Verdict> {
  const [records, hosts] = await Promise.all([dns.mx(domain), mailHosts(dns, domain)]);
  const publish = `Publish the MX records that your mail provider gives for ${domain}.`;
  if (records.length === 0) {
    const [severity, outcome] =
      (await dns.addresses(domain)).length > 0
        ? (['low', 'so mail falls back to its A or AAAA address'] as const)
        : (['high', 'and no A or AAAA record to fall back on, so no mail can reach it'] as const);
    return failed('mx_missing', severity, `${domain} has no MX record, ${outcome}.`, publish);
  }
  if (hosts.length === 0)
    return failed(
      'mx_null',
      'high',
      `${domain} has only a null MX record (“0 .”), which refuses all mail, password resets included.`,
      `Replace it with the MX records that your mail provider gives for ${domain}.`,
    );
  if (hosts.length < records.length)
    return failed(
      'mx_invalid',
      'medium',
      `${domain} has a null MX record (“0 .”) beside ${quote(hosts.join(', '))}, so some senders may not deliver.`,
      'Delete the null MX record.',
    );
  return passed(`Mail goes to ${quote(hosts.join(', '))}.`);
}
