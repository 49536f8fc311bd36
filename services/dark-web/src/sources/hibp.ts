import type { SiteBreach } from '@holdfast/contracts';
import * as z from 'zod';
import { readReply, request, sourceText } from './request.ts';
import { type BreachSource, SourceFailure } from './source.ts';

export const HIBP = { name: 'Have I Been Pwned', url: 'https://haveibeenpwned.com' };

const breachesSchema = z.array(
  z.object({
    Name: sourceText,
    Title: sourceText,
    Domain: sourceText.nullish().transform((domain) => (domain ? domain.toLowerCase() : null)),
    BreachDate: z.iso.date(),
    DataClasses: z.array(sourceText),
    IsFabricated: z.boolean().optional(),
    IsSpamList: z.boolean().optional(),
  }),
);

export const catalogueSchema = breachesSchema
  .transform((breaches) =>
    breaches.flatMap(({ Domain, Title, BreachDate, DataClasses, IsFabricated, IsSpamList }): SiteBreach[] =>
      Domain && DataClasses.includes('Passwords') && !IsFabricated && !IsSpamList
        ? [{ domain: Domain, title: Title, date: BreachDate }]
        : [],
    ),
  )
  .refine((entries) => entries.length > 0);

export async function fetchCatalogue(origin: string, signal: AbortSignal): Promise<SiteBreach[]> {
  return readReply(await request(HIBP.name, `${origin}/api/v3/breaches`, signal), catalogueSchema);
}

export function hibpSource(origin: string, key: string, perMinute: number): BreachSource {
  return {
    id: 'hibp',
    credit: HIBP,
    types: ['email'],
    limits: [{ max: perMinute, seconds: 60 }],
    async lookUp({ value }, signal) {
      const url = `${origin}/api/v3/breachedaccount/${encodeURIComponent(value)}?truncateResponse=false`;
      const reply = await request(HIBP.name, url, signal, { 'hibp-api-key': key });
      // Its own 404 is empty. One with a page comes from a proxy or a wrong address, and says nothing.
      const isPage = reply.text.trim() !== '' || reply.headers.get('content-type')?.includes('html');
      if (reply.status === 404 && !isPage) return [];
      if (reply.status === 400)
        throw new SourceFailure(`${HIBP.name} does not accept this address.`, { isFinal: true });
      if (reply.status === 401)
        throw new SourceFailure(`${HIBP.name} refused this server's key, which its operator must renew.`);
      // It never says "no match" with an empty list.
      return readReply(reply, breachesSchema.min(1)).map((breach) => ({
        name: breach.Name,
        title: breach.Title,
        domain: breach.Domain,
        date: breach.BreachDate,
        dataClasses: breach.DataClasses,
      }));
    },
  };
}
