import Papa from 'papaparse';
import { checkLimit } from '../limits.ts';

/**
 * Papa Parse takes one kind of line end and has no limits. This ends every row with `\n`, leaves the line ends within
 * quotes alone, and refuses a table that is too large. It stops at broken quoting, which Papa Parse then reports.
 */
function boundedText(text: string, delimiter: string, maxRows: number): string {
  const cellEnd = new RegExp(`${delimiter.replace('|', '\\|')}|\\r\\n?|\\n|$`, 'g');
  const rows: string[] = [];
  let [rowStart, at, columns, cells] = [0, 0, 0, 0];
  let escapes = 0;

  /** Where the cell's closing quotation mark is, or -1. */
  function closingQuote(): number {
    let mark = text.indexOf('"', at + 1);
    for (; mark >= 0 && text[mark + 1] === '"'; mark = text.indexOf('"', mark + 2)) checkLimit('escapes', ++escapes);
    return mark;
  }

  while (rows.length < maxRows) {
    const isQuoted = text[at] === '"';
    const rest = isQuoted ? closingQuote() + 1 : at;
    if (isQuoted && rest === 0) return [...rows, text.slice(rowStart, at + 1)].join('\n');
    cellEnd.lastIndex = rest;
    const { index: end = text.length, 0: ending = '' } = cellEnd.exec(text) ?? {};
    checkLimit('valueLength', end - at);
    if (isQuoted && text.slice(rest, end).trim()) return [...rows, `${text.slice(rowStart, rest)}?`].join('\n');
    checkLimit('columns', ++columns);
    checkLimit('cells', ++cells);
    at = end + ending.length;
    if (ending === delimiter) continue;
    checkLimit('rows', rows.length);
    rows.push(text.slice(rowStart, end));
    if (!ending) break;
    [rowStart, columns] = [at, 0];
  }
  return rows.join('\n');
}

export const split = (text: string, delimiter: string, maxRows = Infinity) =>
  Papa.parse<string[]>(boundedText(text, delimiter, maxRows), { delimiter, newline: '\n' });
