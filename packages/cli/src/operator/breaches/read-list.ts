import type { MonitoredType } from '@holdfast/contracts';
import { normalizeIdentifier } from '@holdfast/security-core';
import { findLayout, firstField, type Layout, splitCells } from './layout.ts';
import { readLines } from './read-lines.ts';

const LAYOUT_LINES = 200;
const MAX_CELL_LINES = 100;

/** A line that is neither blank nor the header. Nothing else of its text is kept. */
export interface ListLine {
  line: number;
  entries: { type: MonitoredType; value: string }[];
  /** How many of its identifier cells hold something that is not one. */
  invalid: number;
}

function lineReader({ delimiter, columns, header }: Layout) {
  let [line, openUntil] = [0, 0];
  return (text: string): ListLine[] => {
    line++;
    if (!/[^\s",;|]/.test(text) || text === header?.text) return [];
    const read: ListLine = { line, entries: [], invalid: 0 };
    if (header && line <= header.index) return [read];

    const { cells, isOpen } = delimiter ? splitCells(text, delimiter) : { cells: [firstField(text)], isOpen: false };
    // Inside a quoted cell of several lines, or after a stray separator, a column may hold a note or a password.
    const isInsideCell = line <= openUntil;
    const isShifted = header !== undefined && cells.slice(header.width).some((cell) => cell.trim() !== '');
    if (isInsideCell && text.split('"').length % 2 === 0) openUntil = 0;
    else if (isOpen && delimiter !== ':') openUntil = line + MAX_CELL_LINES;

    for (const { index, types } of columns) {
      const cell = cells[index]?.trim().replace(/^"(.*)"$/, '$1');
      if (!cell) continue;
      const trusted = isInsideCell || (isShifted && index > 0) ? types.filter((type) => type === 'email') : types;
      const [entry] = trusted.flatMap((type) => {
        const value = normalizeIdentifier(type, cell);
        return value === null ? [] : [{ type, value }];
      });
      if (entry) read.entries.push(entry);
      else read.invalid++;
    }
    return [read];
  };
}

/** Reads a list of any size, a chunk at a time. */
export async function* readList(
  bytes: AsyncIterable<Uint8Array>,
  hasUsernames: boolean,
  encoding?: string,
): AsyncGenerator<ListLine[]> {
  const readerFor = (lines: string[]) => lineReader(findLayout(lines.slice(0, LAYOUT_LINES), hasUsernames));
  let held: string[] = [];
  let read: ReturnType<typeof lineReader> | undefined;
  for await (const lines of readLines(bytes, encoding)) {
    held = held.concat(lines);
    if (!read && held.length < LAYOUT_LINES) continue;
    read ??= readerFor(held);
    yield held.splice(0).flatMap(read);
  }
  if (!read) yield held.flatMap(readerFor(held));
}
