import type { Api } from '@holdfast/contracts';
import { apiFor } from './client.ts';
import { savedCredential } from './config.ts';

/** Uses the credential for scheduled runs if there is one, and otherwise asks for the master password. */
export async function withDevice<Result>(work: (device: { api: Api }) => Promise<Result>): Promise<Result> {
  const credential = savedCredential.read();
  if (credential) return work({ api: apiFor(credential.server, credential.token) });
  const { withSession } = await import('./session.ts');
  return withSession(work);
}
