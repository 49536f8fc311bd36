import { importErrors } from '../errors.ts';
import { split } from './split.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLE_LENGTH = 64 * 1024;
const SAMPLE_ROWS = 50;

export interface ParsedRows {
  rows: string[][];
  warnings: string[];
}

export const isBlank = (cells: readonly string[]) => cells.every((cell) => cell.trim() === '');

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
export function parseRows(whole: string, isHeader: (cells: string[]) => boolean): ParsedRows {
  const [hint = '', stated] = /^"?sep=([,;\t|])"?(?:\r\n?|\n)/i.exec(whole) ?? [];
  const text = whole.slice(hint.length);
  const delimiter = stated ?? findDelimiter(text, isHeader);
  const { rows, warning } = splitSpaced(text, delimiter, isHeader) ?? {};
  const warnings = warning ? [warning] : [];
  if (rows) return { rows, warnings };
  const { data, errors } = split(text, delimiter);
  const [error] = errors;
  if (error) {
    const row = (error.row ?? 0) + 1;
    throw importErrors.unreadable(
      error.code === 'MissingQuotes'
        ? `This CSV file is cut off or damaged: a quotation mark in row ${row} is never closed. Export it again.`
        : `This CSV file is damaged: row ${row} has a stray quotation mark, so its values cannot be told apart. Export it again.`,
    );
  }
  return { rows: data, warnings };
}
