import { countSetting, type Environment, originSetting, readSettings } from '@holdfast/service-kit';
import * as z from 'zod';

const HIBP = 'https://haveibeenpwned.com';
const XPOSED_OR_NOT = 'https://api.xposedornot.com';
const DIRECTORY = 'https://api.2fa.directory';
const RESOURCES = 'https://raw.githubusercontent.com';

const schema = z.object({
  HOLDFAST_HIBP_KEY: z
    .string()
    .trim()
    .regex(/^[0-9a-f]{32}$/i, 'a Have I Been Pwned API key, which is 32 hexadecimal digits')
    .optional(),
  HOLDFAST_HIBP_URL: originSetting(HIBP).optional(),
  HOLDFAST_HIBP_PER_MINUTE: countSetting(1, 100_000).default(10),
  HOLDFAST_XPOSEDORNOT: z.enum(['0', '1'], '0 or 1').default('0'),
  HOLDFAST_XPOSEDORNOT_URL: originSetting(XPOSED_OR_NOT).optional(),
  HOLDFAST_2FA_DIRECTORY_URL: originSetting(DIRECTORY).optional(),
  HOLDFAST_PASSWORD_RESOURCES_URL: originSetting(RESOURCES).optional(),
  HOLDFAST_BREACH_REUSE_SECONDS: countSetting(0, 43_200).default(60),
});

/** An address is null where that service must not be called. */
export function readDarkWebSettings(env: Environment, offline: boolean) {
  const settings = readSettings(schema, env);
  const unlessOffline = (url: string) => (offline ? null : url);
  return {
    hibpUrl: settings.HOLDFAST_HIBP_URL ?? unlessOffline(HIBP),
    hibpKey: settings.HOLDFAST_HIBP_KEY,
    hibpPerMinute: settings.HOLDFAST_HIBP_PER_MINUTE,
    xposedOrNotUrl:
      settings.HOLDFAST_XPOSEDORNOT === '1'
        ? (settings.HOLDFAST_XPOSEDORNOT_URL ?? unlessOffline(XPOSED_OR_NOT))
        : null,
    directoryUrl: settings.HOLDFAST_2FA_DIRECTORY_URL ?? unlessOffline(DIRECTORY),
    resourcesUrl: settings.HOLDFAST_PASSWORD_RESOURCES_URL ?? unlessOffline(RESOURCES),
    reuseSeconds: settings.HOLDFAST_BREACH_REUSE_SECONDS,
  };
}

export type DarkWebSettings = ReturnType<typeof readDarkWebSettings>;
