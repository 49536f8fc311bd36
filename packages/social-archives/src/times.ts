import { parse, parseISO } from 'date-fns';

export const DAY = 86_400_000;

/** None of the five platforms is older. This also rules out zero, and the zip format's 1980. */
const EARLIEST = Date.UTC(2003, 0);

export function plausibleTime(time: number): number | null {
  return time >= EARLIEST && time <= Date.now() + 2 * DAY ? time : null;
}

export function fromSeconds(value: unknown): number | null {
  return typeof value === 'number' || typeof value === 'string' ? plausibleTime(Number(value) * 1000) : null;
}

const ISO = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(?:UTC|(Z|[+-]\d\d:?\d\d))?)?$/;

/** LinkedIn's two forms. Other dates with slashes are left unread, since day and month could be either way round. */
const WRITTEN = ["EEE MMM d HH:mm:ss 'UTC' yyyy X", 'M/d/yy, h:mm a X'];

/** A time with no zone is UTC. */
export function fromText(value: unknown): number | null {
  if (typeof value !== 'string') return null;
  const text = value.replace(/\s+/g, ' ').trim();
  const [, day, time = '00:00', zone = 'Z'] = ISO.exec(text) ?? [];
  if (day) return plausibleTime(parseISO(`${day}T${time}${zone}`).getTime());
  for (const form of WRITTEN) {
    const parsed = plausibleTime(parse(`${text} Z`, form, Date.now()).getTime());
    if (parsed) return parsed;
  }
  return null;
}

export function formatDay(time: number): string {
  return new Date(time).toLocaleDateString('en-US', {
    month: 'short',
    day: '2-digit',
    year: 'numeric',
    timeZone: 'UTC',
  });
}
