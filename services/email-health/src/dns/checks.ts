import type { CheckName, CheckResult } from '@holdfast/scan-kit';
import type { Job } from '@holdfast/service-kit';
import type { Mailbox } from '../mailbox.ts';
import type { DnsSettings } from '../settings.ts';
import { NotChecked, type Verdict } from '../verdict.ts';
import { judgeDmarc } from './dmarc.ts';
import { type Fetched, fetchPolicy, type Reach } from './fetch-policy.ts';
import { judgeMtaStsPolicy, judgeMtaStsRecord } from './mta-sts.ts';
import { judgeMx } from './mx.ts';
import { type Dns, openDns } from './resolver.ts';
import { judgeSpf } from './spf.ts';
import { judgeTlsRpt } from './tls-rpt.ts';

// Leaves room to wind up within three and a half seconds.
const DEADLINE_MS = 3200;
const RETRY_SECONDS = 30;
const NO_DNS = 'This server allows no calls to outside services, and its operator has named no DNS resolver.';
const NO_FETCH = 'This server allows no calls to outside services, so the policy was not fetched.';

interface Rule extends CheckName {
  source: string;
  judge: (dns: Dns, domain: string, fetchFrom: (host: string) => Promise<Fetched>) => Promise<Verdict>;
}

// The policy is a check of its own, so that the record is still judged where the policy cannot be fetched.
const RULES: Rule[] = [
  { name: 'dns-mx', title: 'Mail servers (MX)', source: 'DNS', judge: judgeMx },
  { name: 'dns-spf', title: 'Allowed senders (SPF)', source: 'DNS', judge: judgeSpf },
  { name: 'dns-dmarc', title: 'Forged mail (DMARC)', source: 'DNS', judge: judgeDmarc },
  { name: 'dns-mta-sts', title: 'MTA-STS record', source: 'DNS', judge: judgeMtaStsRecord },
  { name: 'dns-mta-sts-policy', title: 'MTA-STS policy', source: 'DNS and HTTPS', judge: judgeMtaStsPolicy },
  { name: 'dns-tls-rpt', title: 'TLS reports (TLS-RPT)', source: 'DNS', judge: judgeTlsRpt },
];

export const DNS_CHECKS: CheckName[] = RULES.map(({ name, title }) => ({ name, title }));

export async function checkDomain(
  { servers, offline }: DnsSettings,
  { domain, ownsDomain }: Pick<Mailbox, 'domain' | 'ownsDomain'>,
  job: Pick<Job<unknown>, 'signal' | 'progress'>,
  reach?: Reach,
): Promise<CheckResult[]> {
  if (offline && !servers) return DNS_CHECKS.map((check) => ({ ...check, failure: NO_DNS }));
  // Not `AbortSignal.timeout`: inside `AbortSignal.any`, Node 20 may collect it before it fires.
  const deadline = new AbortController();
  const stop = () => {
    deadline.abort();
  };
  const timer = setTimeout(stop, DEADLINE_MS);
  job.signal.addEventListener('abort', stop);
  const dns = openDns(servers, deadline.signal);
  const fetchFrom = (host: string) =>
    offline
      ? Promise.reject(new NotChecked(NO_FETCH, { mayPass: false }))
      : fetchPolicy(dns, host, deadline.signal, reach);

  async function run({ name, title, source, judge }: Rule): Promise<CheckResult> {
    try {
      const { result, findings, unjudged } = await judge(dns, domain, fetchFrom);
      const sources = [{ name: source, url: null }];
      return { name, title, failure: unjudged, answer: { result, sources, findings: ownsDomain ? findings : [] } };
    } catch (error) {
      if (!(error instanceof NotChecked)) throw error;
      return { name, title, failure: error.message, ...(error.mayPass && { retryInSeconds: RETRY_SECONDS }) };
    }
  }

  /** In order, so that the count never goes back. */
  async function report(running: Promise<CheckResult>[]): Promise<void> {
    for (const [done, result] of running.entries()) {
      await job.progress('Reading DNS records', done, running.length);
      await result;
    }
  }

  try {
    const running = RULES.map(run);
    return (await Promise.all([Promise.all(running), report(running)]))[0];
  } finally {
    clearTimeout(timer);
    job.signal.removeEventListener('abort', stop);
    stop();
  }
}
