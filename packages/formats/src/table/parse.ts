import Papa from 'papaparse';
import { refusals } from '../errors.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLE_LENGTH = 64 * 1024;
const SAMPLE_ROWS = 50;
const MAX_COLUMNS = 2000;

export const isBlank = (cells: readonly string[]) => cells.every((cell) => cell.trim() === '');

function split(text: string, delimiter: string, preview = 0) {
  // One file may end its rows in several ways, while line ends within quotes belong to the value.
  const quotedOrEnd = new RegExp(`(?<=^|[\\r\\n]|${delimiter.replace('|', '\\|')})(?:"[^"]*")+|\\r\\n?`, 'g');
  const even = text.includes('\r')
    ? text.replace(quotedOrEnd, (found) => (found.startsWith('"') ? found : '\n'))
    : text;
  return Papa.parse<string[]>(even, { delimiter, newline: '\n', preview });
}

/** The right delimiter shows a known header or, failing that, gives the most rows of one width. */
function findDelimiter(text: string, isHeader: (cells: string[]) => boolean): string {
  const scored = DELIMITERS.map((delimiter) => {
    const { data, errors } = split(text.slice(0, SAMPLE_LENGTH), delimiter, SAMPLE_ROWS);
    const widths = data.map((cells) => cells.length).filter((width) => width > 1);
    const alike = Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
    const strays = errors.filter(({ code }) => code === 'InvalidQuotes').length;
    const bonus = data.some(isHeader) ? SAMPLE_LENGTH : 0;
    return { delimiter, score: bonus + alike + widths.length - strays + (widths[0] ?? 0) / SAMPLE_LENGTH };
  });
  return scored.reduce((best, each) => (each.score > best.score ? each : best)).delimiter;
}

/** A space belongs to the delimiter only if every one in the file has it, those in the header too. */
function splitSpaced(text: string, delimiter: string, isHeader: (cells: string[]) => boolean) {
  const spaced = `${delimiter} `;
  const header = split(text.slice(0, SAMPLE_LENGTH), spaced, SAMPLE_ROWS).data.find(isHeader);
  if (!header) return undefined;
  const { data, errors } = split(text, spaced);
  const isEven = data
    .slice(data.findIndex(isHeader))
    .every((cells) => cells.length === header.length || isBlank(cells));
  return errors.length === 0 && isEven
    ? {
        rows: data,
        warning: 'Every separator in this file is followed by a space, which was not taken as part of the value.',
      }
    : {
        warning:
          'The header has a space after each separator. Such spaces in the rows are kept, so check the usernames and passwords.',
      };
}

/** Every row, blank ones too, so that their numbers are those that a spreadsheet shows. Cells stay text. */
export function parseRows(
  whole: string,
  isHeader: (cells: string[]) => boolean,
): { rows: string[][]; warning?: string } {
  const [hint = '', stated] = /^"?sep=([,;\t|])"?(?:\r\n?|\n)/i.exec(whole) ?? [];
  const text = whole.slice(hint.length);
  const delimiter = stated ?? findDelimiter(text, isHeader);
  const { rows, warning } = splitSpaced(text, delimiter, isHeader) ?? {};
  if (rows) return { rows, warning };
  const { data, errors } = split(text, delimiter);
  const [error] = errors;
  if (error) {
    const row = (error.row ?? 0) + 1;
    throw refusals.unreadable(
      error.code === 'MissingQuotes'
        ? `This CSV file is cut off or damaged: a quotation mark in row ${row} is never closed. Export it again.`
        : `This CSV file is damaged: row ${row} has a stray quotation mark, so its values cannot be told apart. Export it again.`,
    );
  }
  if (data.some((cells) => cells.length > MAX_COLUMNS))
    throw refusals.unreadable('This table has far more columns than any export has.');
  return { rows: data, warning };
}
