import { countSetting, type Environment, readSettings } from '@holdfast/service-kit';
import * as z from 'zod';

const settingsSchema = z.object({ HOLDFAST_VAULT_QUOTA_MB: countSetting(1, 100_000).default(300) });

export const readQuotaBytes = (env: Environment) => readSettings(settingsSchema, env).HOLDFAST_VAULT_QUOTA_MB * 1e6;
