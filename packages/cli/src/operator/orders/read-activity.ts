/** Reads Cash App's activity CSV. The format is not documented, so columns are found by name. */
import { HoldfastError } from '@holdfast/contracts';
import { decodeText } from '@holdfast/text';
import Papa from 'papaparse';

export interface ActivityRow {
  line: number;
  id: string;
  type: string;
  currency: string;
  amount: string;
  status: string;
  note: string;
  /** It has more cells than the header has names, so its values may be under the wrong ones. */
  isRagged: boolean;
}

interface Line {
  line: number;
  cells: string[];
  hasBadQuote: boolean;
}

const COLUMNS = ['Transaction ID', 'Transaction Type', 'Currency', 'Amount', 'Status', 'Notes'] as const;
const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN_LINES = 50;

const refusal = (message: string) => new HoldfastError('unreadable-activity', message);
const fold = (name: string) => name.toLowerCase().replace(/[^a-z]/g, '');
const missingFrom = (cells: string[]) => COLUMNS.filter((name) => !cells.map(fold).includes(fold(name)));

function decode(bytes: Uint8Array, encoding?: string): string {
  const text = decodeText(bytes, encoding);
  if (text.includes('\0') || text.startsWith('%PDF'))
    throw refusal('The file is not CSV text. Export the activity as CSV, or name its encoding with --encoding.');
  if (text.trim() === '') throw refusal('The file is empty.');
  return text.replace(/\r\n?/g, '\n');
}

function split(text: string, delimiter: string, preview = 0): Line[] {
  const lines: Line[] = [];
  let [line, start] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    preview,
    newline: '\n',
    step({ data, errors, meta: { cursor } }) {
      lines.push({ line, cells: data.map((cell) => cell.normalize('NFKC').trim()), hasBadQuote: errors.length > 0 });
      // A quoted note may span lines.
      line += text.slice(start, cursor).split('\n').length - 1;
      start = cursor;
    },
  });
  return lines;
}

/** The header is the early line that names the most columns, whatever stands above it. */
function findHeader(text: string) {
  const [header] = DELIMITERS.flatMap((delimiter) =>
    split(text, delimiter, HEADER_WITHIN_LINES).map((line) => ({
      ...line,
      delimiter,
      missing: missingFrom(line.cells),
    })),
  ).toSorted((a, b) => a.missing.length - b.missing.length);
  if (!header || header.missing.length === COLUMNS.length)
    throw refusal(`The file has no header line naming the columns of Cash App's activity: ${COLUMNS.join(', ')}.`);
  if (header.missing.length > 0)
    throw refusal(`The header on line ${header.line} has no column named "${header.missing.join('" or "')}".`);
  const names = header.cells.map(fold);
  const repeated = COLUMNS.find((name) => names.indexOf(fold(name)) !== names.lastIndexOf(fold(name)));
  if (repeated) throw refusal(`The header on line ${header.line} has two columns named "${repeated}". Remove one.`);
  return { ...header, names };
}

export function readActivity(bytes: Uint8Array, encoding?: string): ActivityRow[] {
  const text = decode(bytes, encoding);
  const { line: headerLine, delimiter, names } = findHeader(text);
  const lines = split(text, delimiter).filter(({ line }) => line > headerLine);
  // A broken quote swallows the rows after it, and one of those may be a refund.
  const broken = lines.find(({ hasBadQuote }) => hasBadQuote);
  if (broken) throw refusal(`Line ${broken.line} has a quotation mark that is not closed properly.`);
  return lines
    .filter(({ cells }) => cells.some(Boolean) && missingFrom(cells).length > 0)
    .map(({ line, cells }) => {
      const cell = (name: (typeof COLUMNS)[number]) => cells[names.indexOf(fold(name))] ?? '';
      return {
        line,
        id: cell('Transaction ID'),
        type: cell('Transaction Type'),
        currency: cell('Currency'),
        amount: cell('Amount'),
        status: cell('Status'),
        note: cell('Notes'),
        isRagged: cells.slice(names.length).some(Boolean),
      };
    });
}
