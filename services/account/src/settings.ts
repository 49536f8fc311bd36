import { countSetting, type Environment, readSettings } from '@holdfast/service-kit';
import * as z from 'zod';

const schema = z.object({
  HOLDFAST_SIGNUPS: z.enum(['open', 'closed'], 'open or closed').default('open'),
  HOLDFAST_SIGNUPS_PER_HOUR: countSetting(1, 1_000_000).default(60),
});

export function readSignUpSettings(env: Environment) {
  const settings = readSettings(schema, env);
  return { isOpen: settings.HOLDFAST_SIGNUPS === 'open', perHour: settings.HOLDFAST_SIGNUPS_PER_HOUR };
}
