import { countSetting, type Environment, readSettings } from '@holdfast/service-kit';
import * as z from 'zod';

const schema = z.object({ HOLDFAST_SIGNUPS_PER_HOUR: countSetting(1, 1_000_000).default(60) });

export function readAccountSettings(env: Environment) {
  return { signUpsPerHour: readSettings(schema, env).HOLDFAST_SIGNUPS_PER_HOUR };
}
