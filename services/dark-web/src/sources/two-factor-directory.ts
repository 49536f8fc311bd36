import type { TwoFactorSite } from '@holdfast/contracts';
import * as z from 'zod';
import { readReply, request, sourceText } from './request.ts';

export const DIRECTORY = { name: '2FA Directory by 2factorauth', url: 'https://2fa.directory' };

const siteSchema = z.object({
  methods: z.array(sourceText).nullish(),
  documentation: z
    .url({ protocol: /^https?$/, normalize: true })
    .max(2000)
    .nullable()
    .catch(null),
});

export const directorySchema = z
  .record(sourceText, siteSchema)
  .transform((sites) =>
    Object.entries(sites).flatMap(([domain, { methods, documentation }]): TwoFactorSite[] =>
      methods?.length ? [{ domain: domain.toLowerCase(), methods, documentation }] : [],
    ),
  )
  .refine((entries) => entries.length > 0);

export async function fetchDirectory(origin: string, signal: AbortSignal): Promise<TwoFactorSite[]> {
  return readReply(await request('The 2FA Directory', `${origin}/v4/all.json`, signal), directorySchema);
}
