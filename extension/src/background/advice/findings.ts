import type { Vault } from '@holdfast/client';
import type { PasswordFindings } from '../../messaging/notices.ts';

/** What password health has already found about a login, if anything. It checks nothing itself. */
export async function findingsFor({ health }: Pick<Vault, 'health'>, itemId: string) {
  const assessment = await health.assess();
  const login = assessment.included.find(({ id }) => id === itemId);
  if (!login) return undefined;
  const findings: PasswordFindings = {
    exposure: login.exposed && (login.exposed.source === 'common-passwords' ? 'common' : 'leaked'),
    isWeak: assessment.is('weak', login),
    reusedBy: assessment.reusers(login).length,
  };
  return findings.exposure || findings.isWeak || findings.reusedBy > 0 ? { login, findings } : undefined;
}
