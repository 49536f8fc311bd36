import { randomBytes } from 'node:crypto';
import { isOwnService } from '@holdfast/contracts';
import { codeOf, grantTeamRole, readCommonSettings, roleOf, schemaOf, StartupError } from '@holdfast/service-kit';
import { withDatabase } from '../open-database.ts';

export async function addSchema(service: string): Promise<void> {
  if (isOwnService(service)) throw new StartupError(`"holdfast server prepare" makes the schema of ${service}.`);
  const settings = readCommonSettings(process.env);
  if (!settings.databaseUrl || !URL.canParse(settings.databaseUrl)) {
    throw new StartupError(
      'Set DATABASE_URL, with a host and a user that may create roles. Without Postgres, a team’s service keeps an embedded database of its own.',
    );
  }
  const [schema, password] = [schemaOf(service), randomBytes(32).toString('base64url')];
  await withDatabase(settings, (database) =>
    grantTeamRole(database, schema, password).catch((error: unknown) => {
      if (codeOf(error) !== '42501') throw error;
      throw new StartupError('The user in DATABASE_URL must own the database, and be allowed to create roles.');
    }),
  );
  const url = Object.assign(new URL(settings.databaseUrl), { username: roleOf(schema), password });
  // Either would override the new role with the administrator's own.
  for (const name of ['user', 'password']) url.searchParams.delete(name);
  console.error(`The role ${roleOf(schema)} owns the schema ${schema}, and can read no other.`);
  console.error(
    'Start the service with this as DATABASE_URL. It is shown only this once, and replaces any earlier one.',
  );
  console.log(url.href);
}
