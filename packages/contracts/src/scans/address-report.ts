import * as z from 'zod';
import { sourceSchema } from './checks.ts';

const time = z.iso.datetime();

/** The user's latest word on whether the breach with this key is dealt with. */
export const breachMarkSchema = z.object({ key: z.string(), isMarked: z.boolean(), at: time });
export type BreachMark = z.output<typeof breachMarkSchema>;

/** What `dark-web` knows of an address, from all its sources. */
export const addressReportSchema = z.object({
  /** The sources that have answered, and the oldest of their last answers. Without a breach, it takes them all. */
  sources: z.array(sourceSchema),
  checkedAt: time.nullable(),
  /** Why any source did not answer this time. `breaches` then still has what it last said. */
  failure: z.string().nullable(),
  /** The keys of breaches that only a list knew of, which the operator has since removed. */
  withdrawn: z.array(z.string()).optional(),
  marks: z.array(breachMarkSchema).optional(),
  breaches: z.array(
    z.object({
      /** The same from every source. */
      key: z.string(),
      title: z.string(),
      /** A day, or only a year. */
      date: z.string().nullable(),
      dataClasses: z.array(z.string()),
      sources: z.array(sourceSchema),
    }),
  ),
});
export type AddressReport = z.output<typeof addressReportSchema>;
