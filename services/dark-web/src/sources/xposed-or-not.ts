import * as z from 'zod';
import { failureOf, parseJson, readReply, request, sourceText } from './request.ts';
import { type Breach, type BreachSource, SourceFailure } from './source.ts';

const CREDIT = { name: 'XposedOrNot', url: 'https://xposedornot.com' };
const BLOCKED_SECONDS = 3600;
/** The addresses that it searches for. To any other it says "Not found", without looking. */
const ACCEPTED = /^[\w.%+-]+@[a-z\d.-]+\.[a-z]{2,}$/i;
const REFUSED = `${CREDIT.name} cannot look this address up, because of a character in it.`;
const SHIELDED = `${CREDIT.name} keeps its answer for this address private, as it does when the owner turns on its Privacy Shield.`;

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

/** The only clean answer is a 200 whose `ExposedBreaches` is null, and whose summary names no site. */
export const analyticsSchema = z
  .object({
    ExposedBreaches: z.object({ breaches_details: z.array(detailsSchema).min(1) }).nullable(),
    BreachesSummary: z.object({ site: z.string().nullish() }).nullish(),
  })
  .refine(({ ExposedBreaches, BreachesSummary }) => ExposedBreaches !== null || !BreachesSummary?.site)
  .transform(({ ExposedBreaches }) => ExposedBreaches?.breaches_details ?? []);

/** Its "Not found" is no answer, since it says that of an address that it refuses too. */
const checkEmailSchema = z
  .object({ breaches: z.array(z.array(sourceText).min(1)).min(1) })
  .transform(({ breaches }) =>
    breaches.flat().map((name): Breach => ({ name, title: name, domain: null, date: null, dataClasses: [] })),
  );

const shieldedSchema = z.object({ Error: z.literal('No breaches found') });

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
    refusal: ({ value }) => (ACCEPTED.test(value) ? undefined : REFUSED),
    async lookUp({ value }, signal) {
      const address = encodeURIComponent(value);
      const analytics = await get(`breach-analytics?email=${address}`, signal);
      if (analytics.status !== 404) return readReply(analytics, analyticsSchema);
      // That 404 is for a shielded address, or a failure of its own. The plain check tells them apart.
      const check = await get(`check-email/${address}`, signal);
      if (check.status === 404 && parseJson(check.text, shieldedSchema))
        throw new SourceFailure(SHIELDED, { isFinal: true });
      return readReply(check, checkEmailSchema);
    },
  };
}
