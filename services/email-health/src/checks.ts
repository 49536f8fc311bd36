import type { SetUpCheck } from '@holdfast/contracts';
import { checkOf } from '@holdfast/service-kit';
import type { EmailHealthContext } from './context.ts';
import type { DnsSettings } from './settings.ts';

function checkDns({ servers, offline }: DnsSettings): SetUpCheck {
  const { ok, off } = checkOf('DNS for email health');
  if (servers || !offline)
    return ok(`Questions go to ${servers?.join(', ') ?? 'the system’s resolver'}. None was asked just now.`);
  return off(
    'The server is offline, so domains show as not checked.',
    'Set HOLDFAST_DNS_SERVERS, or unset HOLDFAST_OFFLINE.',
  );
}

export function addChecks({ check, dnsSettings }: EmailHealthContext): void {
  check(() => checkDns(dnsSettings));
}
