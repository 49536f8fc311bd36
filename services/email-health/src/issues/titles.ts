import { type Finding, issueTitle } from '@holdfast/scan-kit';

const TITLES = {
  disposable_domain: 'Disposable address',
  mistyped_domain: 'Domain may be mistyped',
  mx_missing: 'No MX record',
  mx_null: 'Domain refuses all mail',
  mx_invalid: 'Conflicting MX records',
  spf_missing: 'No SPF record',
  spf_invalid: 'Broken SPF record',
  spf_permissive: 'SPF stops no one',
  dmarc_missing: 'No DMARC record',
  dmarc_invalid: 'Broken DMARC record',
  dmarc_weak: 'DMARC is not enforced',
  mta_sts_missing: 'No MTA-STS record',
  mta_sts_invalid: 'Broken MTA-STS record',
  mta_sts_policy_invalid: 'Unusable MTA-STS policy',
  mta_sts_weak: 'MTA-STS is not enforced',
  mta_sts_mismatch: 'MTA-STS leaves out a mail server',
  tls_rpt_missing: 'No TLS-RPT record',
  tls_rpt_invalid: 'Broken TLS-RPT record',
};

export type IssueType = keyof typeof TITLES;

export const titleOf = (finding: Finding) => issueTitle(finding, TITLES);
