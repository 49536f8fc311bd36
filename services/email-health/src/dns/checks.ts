import type { CheckName, CheckResult } from '@holdfast/scan-kit';
import type { Job } from '@holdfast/service-kit';
import type { Mailbox } from '../accounts/mailbox.ts';
import { NotChecked, type Verdict } from '../issues/verdict.ts';
import type { DnsSettings } from '../settings.ts';
import { evaluateDmarc } from './dmarc.ts';
import { type Fetched, type FetchOverrides, fetchPolicy } from './fetch-policy.ts';
import { evaluateMtaStsPolicy, evaluateMtaStsRecord } from './mta-sts.ts';
import { evaluateMx } from './mx.ts';
import { type Dns, openDns } from './resolver.ts';
import { evaluateSpf } from './spf.ts';
import { evaluateTlsRpt } from './tls-rpt.ts';

// Leaves room to wind up within three and a half seconds.
const DEADLINE_MS = 3200;
const RETRY_SECONDS = 30;
const NO_DNS = 'This server allows no calls to outside services, and its operator has named no DNS resolver.';
const NO_FETCH = 'This server allows no calls to outside services, so the policy was not fetched.';

interface Rule extends CheckName {
  source: string;
  evaluate: (dns: Dns, domain: string, fetchFrom: (host: string) => Promise<Fetched>) => Promise<Verdict>;
}

// The policy is a check of its own, so that the record is still judged where the policy cannot be fetched.
const RULES: Rule[] = [
  { name: 'dns-mx', title: 'Mail servers (MX)', source: 'DNS', evaluate: evaluateMx },
  { name: 'dns-spf', title: 'Allowed senders (SPF)', source: 'DNS', evaluate: evaluateSpf },
  { name: 'dns-dmarc', title: 'Forged mail (DMARC)', source: 'DNS', evaluate: evaluateDmarc },
  { name: 'dns-mta-sts', title: 'MTA-STS record', source: 'DNS', evaluate: evaluateMtaStsRecord },
  { name: 'dns-mta-sts-policy', title: 'MTA-STS policy', source: 'DNS and HTTPS', evaluate: evaluateMtaStsPolicy },
  { name: 'dns-tls-rpt', title: 'TLS reports (TLS-RPT)', source: 'DNS', evaluate: evaluateTlsRpt },
];

export const DNS_CHECKS: CheckName[] = RULES.map(({ name, title }) => ({ name, title }));

export async function checkDomain(
  { servers, offline }: DnsSettings,
  { domain, ownsDomain }: Pick<Mailbox, 'domain' | 'ownsDomain'>,
  job: Pick<Job<unknown>, 'signal' | 'progress'>,
  overrides?: FetchOverrides,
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
      ? Promise.reject(new NotChecked(NO_FETCH, { isRetryable: false }))
      : fetchPolicy(dns, host, deadline.signal, overrides);

  async function run({ name, title, source, evaluate }: Rule): Promise<CheckResult> {
    try {
      const { result, findings, incompleteReason } = await evaluate(dns, domain, fetchFrom);
      const sources = [{ name: source, url: null }];
      return {
        name,
        title,
        failure: incompleteReason,
        answer: { result, sources, findings: ownsDomain ? findings : [] },
      };
    } catch (error) {
      if (!(error instanceof NotChecked)) throw error;
      return { name, title, failure: error.message, ...(error.isRetryable && { retryInSeconds: RETRY_SECONDS }) };
    }
  }

  /** In order, so that the count never goes back. */
  async function report(running: Promise<CheckResult>[]): Promise<void> {
    for (const [done, result] of running.entries()) {
      job.progress('Reading DNS records', done, running.length);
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
