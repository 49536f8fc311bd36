import { failed, passed, quote, type Verdict } from '../issues/verdict.ts';
import type { Dns } from './resolver.ts';
import { readTags, withVersion } from './tags.ts';

const DESTINATION = /^(mailto:[^\s@]+@\S+|https:\/\/\S+)$/i;

export async function evaluateTlsRpt(dns: Dns, domain: string): Promise<Verdict> {
  const name = `_smtp._tls.${domain}`;
  const [record, ...others] = withVersion('TLSRPTv1', await dns.txt(name));
  if (record === undefined)
    return failed(
      'tls_rpt_missing',
      'low',
      `There is no TLS-RPT record at ${name}, so no one is told when mail cannot be delivered encrypted.`,
      `Publish “v=TLSRPTv1; rua=mailto:” and an address of yours as TXT at ${name}.`,
    );
  if (others.length > 0)
    return failed(
      'tls_rpt_invalid',
      'low',
      `${name} has ${others.length + 1} TLS-RPT records, so senders use none of them.`,
      'Delete all but one.',
    );
  const evidence = `The TLS-RPT record at ${name}, ${quote(record)},`;
  const destinations = (readTags(record).get('rua') ?? '').split(',');
  if (destinations.every((each) => DESTINATION.test(each.trim())))
    return passed(`${evidence} asks for reports of failed encryption.`);
  return failed(
    'tls_rpt_invalid',
    'low',
    `${evidence} names no valid place for reports.`,
    'Set its “rua” to a mailto: or https: address.',
  );
}
