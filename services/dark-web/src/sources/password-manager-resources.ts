/** Apple's lists of how sites treat passwords. Many people edit them, so an entry that is not understood is left out. */
import type { ChangePasswordPage, SisterSites, SitePasswordRules } from '@holdfast/contracts';
import * as z from 'zod';
import { readReply, request } from './request.ts';

export const RESOURCES = {
  name: 'Password Manager Resources by Apple',
  url: 'https://github.com/apple/password-manager-resources',
};

const domainSchema = z.string().toLowerCase().max(253).regex(z.regexes.domain);

const validOnly = <Entry>(schema: z.ZodType<Entry>, values: unknown[]): Entry[] =>
  values.flatMap((value) => {
    const { success, data } = schema.safeParse(value);
    return success ? [data] : [];
  });

const isNotEmpty = (entries: unknown[]) => entries.length > 0;
const listOf = <Entry>(schema: z.ZodType<Entry>) =>
  z
    .array(z.unknown())
    .transform((values) => validOnly(schema, values))
    .refine(isNotEmpty);
/** For an object whose keys are domains. `schema` reads one `[key, value]`. */
const entriesOf = <Entry>(schema: z.ZodType<Entry>) =>
  z
    .record(z.string(), z.unknown())
    .transform((sites) => validOnly(schema, Object.entries(sites)))
    .refine(isNotEmpty);

const rulesSchema = z.object({
  'password-rules': z
    .string()
    .max(1024)
    .regex(/^[^\p{Cc}\p{Cs}]+$/u),
  'exact-domain-match-only': z.boolean().default(false),
});

const passwordRulesSchema = entriesOf(
  z.tuple([domainSchema, rulesSchema]).transform(([domain, site]): SitePasswordRules => ({
    domain,
    rules: site['password-rules'],
    includesSubdomains: !site['exact-domain-match-only'],
  })),
);

const domainsSchema = listOf(domainSchema);
const sisterSitesSchema = listOf<SisterSites>(
  z.union([
    z.object({ from: domainsSchema, to: domainsSchema }),
    z.object({ shared: domainsSchema }).transform(({ shared }) => ({ from: shared, to: shared })),
  ]),
);

const changePasswordPagesSchema = entriesOf(
  z
    .tuple([domainSchema, z.url({ protocol: /^https$/, normalize: true }).max(2000)])
    .transform(([domain, url]): ChangePasswordPage => ({ domain, url })),
);

function fetcherOf<Entry>(file: string, schema: z.ZodType<Entry[]>) {
  return async (origin: string, signal: AbortSignal): Promise<Entry[]> => {
    const url = `${origin}/apple/password-manager-resources/main/quirks/${file}`;
    return readReply(await request('The host of Password Manager Resources', url, signal), schema);
  };
}

export const fetchPasswordRules = fetcherOf('password-rules.json', passwordRulesSchema);
export const fetchSisterSites = fetcherOf('shared-credentials.json', sisterSitesSchema);
export const fetchChangePasswordPages = fetcherOf('change-password-URLs.json', changePasswordPagesSchema);
