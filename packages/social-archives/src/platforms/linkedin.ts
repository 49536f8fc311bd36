import Papa from 'papaparse';
import type { ContactChange, PlatformReader, SignIn } from '../evidence.ts';
import { MAX_UNPACKED_BYTES } from '../limits.ts';
import { fromText } from '../times.ts';
import { deviceKind } from './device-kind.ts';
import { merge, readExtraRecords, readSomeRecords, unavailable } from './reading.ts';
import { textAt } from './values.ts';

const wanted = {
  logins: ['Logins.csv', /(^|\/)Logins\.csv$/i],
  challenges: ['Security Challenges.csv', /(^|\/)Security[ _]Challenges\.csv$/i],
  emails: ['Email Addresses.csv', /(^|\/)Email[ _]Addresses\.csv$/i],
} as const;

const columnName = (header: string) =>
  header
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .trim();

/** The rows under the header that has these columns. Notes may stand above it. A ragged row is null. */
function rowsUnder(...columns: string[]) {
  return (text: string): unknown[] | null => {
    const lines = text.split(/\r\n?|\n/);
    for (const [index, line] of lines.slice(0, 50).entries()) {
      const { data, meta } = Papa.parse<string[]>(line);
      const header = (data[0] ?? []).map(columnName);
      if (!columns.every((column) => header.includes(column))) continue;
      const body = Papa.parse<string[]>(lines.slice(index + 1).join('\n'), {
        delimiter: meta.delimiter,
        skipEmptyLines: 'greedy',
      });
      if (body.errors.length > 0) return null;
      return body.data.map((cells) =>
        cells.slice(header.length).some(Boolean)
          ? null
          : Object.fromEntries(header.map((name, at) => [name, cells[at]])),
      );
    }
    return null;
  };
}

const signInBy =
  (dateColumn: string) =>
  (row: unknown): SignIn[] | null => {
    const at = fromText(textAt(row, dateColumn));
    if (at === null) return null;
    return [
      {
        at,
        device: deviceKind(textAt(row, 'user agent')),
        country: textAt(row, 'country'),
        address: textAt(row, 'ip address'),
      },
    ];
  };

function changeOf(row: unknown): ContactChange[] | null {
  const at = fromText(textAt(row, 'updated on'));
  return at === null ? null : [{ at, what: 'email', to: textAt(row, 'email address') }];
}

export const linkedin: PlatformReader<keyof typeof wanted> = {
  marks: /(^|\/)(Logins|Security[ _]Challenges|Email[ _]Addresses|PhoneNumbers|Connections|Positions|Profile)\.csv$/i,
  wanted,
  maxBytes: MAX_UNPACKED_BYTES,
  read: (sources) => ({
    handles: [],
    twoFactor: unavailable('LinkedIn does not put the two-factor setting in its archive.'),
    apps: unavailable('LinkedIn does not list connected apps in its archive.'),
    signIns: merge(
      readSomeRecords(sources.logins, rowsUnder('login date', 'user agent'), signInBy('login date')),
      readExtraRecords(
        sources.challenges,
        rowsUnder('challenge date', 'user agent', 'country'),
        signInBy('challenge date'),
      ),
    ),
    changes: {
      ...readSomeRecords(sources.emails, rowsUnder('email address', 'updated on'), changeOf),
      caveat: 'The archive does not show removed addresses or changes of phone number.',
    },
    privacy: unavailable('LinkedIn does not put the visibility of a profile in its archive.'),
  }),
};
