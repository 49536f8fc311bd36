import path from 'node:path';
import {
  codeOf,
  DATABASE_PASSWORD,
  grantRoles,
  migrateSchema,
  openSecrets,
  readCommonSettings,
  StartupError,
} from '@holdfast/service-kit';
import type { Command } from '../command.ts';
import { SCHEMA_PLANS } from '../schemas.ts';
import { typedPath } from '../typed-path.ts';
import { onePath, withDatabase } from './open.ts';

export const prepareCommand: Command = {
  help: [['server prepare FOLDER', 'Migrate Postgres, and give each part a role with its password from there']],
  async run(args) {
    const folder = typedPath(onePath(args, 'prepare FOLDER'));
    const settings = readCommonSettings(process.env);
    if (!settings.databaseUrl) throw new StartupError('Set DATABASE_URL, with a user that may create roles.');
    const parts = SCHEMA_PLANS.map((plan) => {
      const secrets = openSecrets(path.join(folder, plan.schema.replaceAll('_', '-')));
      const password = secrets.read(DATABASE_PASSWORD);
      if (password) return { plan, password };
      throw new StartupError(`There is no ${secrets.pathOf(DATABASE_PASSWORD)}. Run "holdfast server secrets" first.`);
    });
    await withDatabase(settings, async (database) => {
      for (const plan of SCHEMA_PLANS) await migrateSchema(database, plan);
      await grantRoles(database, parts).catch((error: unknown) => {
        if (codeOf(error) !== '42501') throw error;
        throw new StartupError('The user in DATABASE_URL must own the database, and be allowed to create roles.');
      });
    });
    console.log('The database is migrated, and each part has a role of its own.');
  },
};
