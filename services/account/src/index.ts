import { randomBytes } from 'node:crypto';
import { createRateLimiter, defineService } from '@holdfast/service-kit';
import { serveLogin } from './login.ts';
import accounts from './migrations/0001-accounts.ts';
import { openOpaqueServer } from './opaque-server.ts';
import { serveRegistration } from './registration.ts';
import { readAccountSettings } from './settings.ts';
import type { AccountTables } from './tables.ts';
import { serveUsers } from './users.ts';

export const accountService = defineService<AccountTables>({
  name: 'account',
  migrations: { '0001-accounts': accounts },
  async setUp(base) {
    const { signUpsPerHour } = readAccountSettings(base.env);
    const opaque = await openOpaqueServer(base.db, base.secrets);
    const limiterKey = base.secrets.readOrCreate('account-rate-limit-key', () => randomBytes(32).toString('base64url'));
    const context = { ...base, opaque, limiter: createRateLimiter(base.db, limiterKey) };
    serveRegistration(context, signUpsPerHour);
    serveLogin(context);
    serveUsers(context);
  },
});
