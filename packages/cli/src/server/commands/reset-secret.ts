import { resetServerSecret } from '@holdfast/account';
import { plural } from '@holdfast/humanize';
import { closeResources, openResources, readCommonSettings } from '@holdfast/service-kit';
import { UsageError } from '../../shared/usage-error.ts';
import { requireDatabase } from '../open-database.ts';

/** It opens the database itself, since the server cannot start without its secret. */
export async function resetSecret({ yes: isConfirmed = false }: { yes?: boolean }): Promise<void> {
  const settings = { ...readCommonSettings(process.env), natsUrl: undefined };
  requireDatabase(settings);
  const resources = await openResources(settings, process.env, () => undefined);
  const count = await resetServerSecret(resources, isConfirmed).finally(() => closeResources(resources));
  const accounts = plural(count, 'account');
  if (!isConfirmed) {
    throw new UsageError(
      `This makes the master passwords of ${accounts} stop working. Each user then needs their recovery kit, and a ` +
        'vault without one is lost. Look for a copy of the secret first. To go ahead, add --yes.',
    );
  }
  console.log(`The secret is reset. Back up ${resources.secrets.pathOf('opaque-secret')}, and start the server.`);
  if (count > 0)
    console.log(
      `The users of ${accounts} come back through "Forgot password?", with their recovery kits. The sign-in page tells them so.`,
    );
}
