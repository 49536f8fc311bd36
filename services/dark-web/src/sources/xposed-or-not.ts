import * as z from 'zod';
import { failureOf, parseJson, readReply, request, sourceText } from './request.ts';
import { type Breach, type BreachSource, SourceFailure } from './source.ts';

const CREDIT = { name: 'XposedOrNot', url: 'https://xposedornot.com' };
const BLOCKED_SECONDS = 3600;

const detailsSchema = z
  .object({
    breach: sourceText,
    domain: sourceText.nullish(),
    xposed_date: z.union([z.string(), z.int()]).nullish(),
    xposed_data: z
      .string()
      .nullish()
      .transform((text) => text?.split(';') ?? [])
      .pipe(z.array(sourceText)),
  })
  .transform(({ breach, domain, xposed_date, xposed_data }): Breach => ({
    name: breach,
    title: breach,
    domain: domain ? domain.toLowerCase() : null,
    date: /^\d{4}/.exec(String(xposed_date))?.[0] ?? null,
    dataClasses: xposed_data.filter(Boolean),
  }));

export const analyticsSchema = z
  .object({ ExposedBreaches: z.object({ breaches_details: z.array(detailsSchema).min(1) }).nullable() })
  .transform(({ ExposedBreaches }) => ExposedBreaches?.breaches_details ?? []);

export const checkEmailSchema = z.union([
  z
    .object({ breaches: z.array(z.array(sourceText).min(1)).min(1) })
    .transform(({ breaches }) =>
      breaches.flat().map((name): Breach => ({ name, title: name, domain: null, date: null, dataClasses: [] })),
    ),
  z.object({ Error: z.literal('Not found') }).transform((): Breach[] => []),
]);

const noBreachesSchema = z
  .record(z.string(), z.unknown())
  .refine((body) => JSON.stringify(body).includes('"No breaches found"'));

export function xposedOrNotSource(origin: string): BreachSource {
  async function get(path: string, signal: AbortSignal) {
    const reply = await request(CREDIT.name, `${origin}/v1/${path}`, signal);
    // It blocks a server for a day, and asking meanwhile does not help.
    if (reply.status === 403) throw new SourceFailure(failureOf(reply).message, { pauseSeconds: BLOCKED_SECONDS });
    return reply;
  }

  return {
    id: 'xposedornot',
    credit: CREDIT,
    types: ['email'],
    // They apply to each endpoint, and a look-up calls each at most once.
    limits: [
      { max: 2, seconds: 1 },
      { max: 25, seconds: 3600 },
      { max: 100, seconds: 24 * 3600 },
    ],
    async lookUp({ value }, signal) {
      const address = encodeURIComponent(value);
      const analytics = await get(`breach-analytics?email=${address}`, signal);
      if (analytics.status !== 404) return readReply(analytics, analyticsSchema);
      // That 404 could mean anything. Here, one wording means none, and the other an internal failure.
      const check = await get(`check-email/${address}`, signal);
      if (check.status === 404 && parseJson(check.text, noBreachesSchema)) return [];
      return readReply(check, checkEmailSchema);
    },
  };
}
