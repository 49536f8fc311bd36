import { refusals } from '../errors.ts';
import { unmarkFormula } from '../holdfast/csv-layout.ts';
import { isHoldfastHeader, isMarked, readHoldfastCsv } from '../holdfast/read-csv.ts';
import { BITWARDEN_CSV } from '../readers/bitwarden-csv.ts';
import { CHROME, FIREFOX_LAYOUTS, SAFARI } from '../readers/browsers.ts';
import { DASHLANE_LAYOUTS, fillOldDashlane, isOldDashlane } from '../readers/dashlane.ts';
import { fillEnpassRow, isEnpassHeader, isEnpassTable } from '../readers/enpass-csv.ts';
import { KEEPASSXC } from '../readers/keepassxc-csv.ts';
import { fillKeeperRow, isKeeperTable } from '../readers/keeper-csv.ts';
import { LASTPASS } from '../readers/lastpass.ts';
import { NORDPASS } from '../readers/nordpass.ts';
import { ONE_PASSWORD_LAYOUTS } from '../readers/one-password-csv.ts';
import { PROTON_CSV } from '../readers/proton-csv.ts';
import { ROBOFORM } from '../readers/roboform.ts';
import type { Reading, ReadOptions } from '../types.ts';
import { fits, readByLayout, readRows, type Table } from './by-layout.ts';
import { columnKey } from './columns.ts';
import { looksLikeHeader, mappingRequest, readMapped } from './mapping.ts';
import { isBlank, parseRows } from './parse.ts';

// Those whose headings are a subset of another's come last.
const LAYOUTS = [
  BITWARDEN_CSV,
  LASTPASS,
  NORDPASS,
  PROTON_CSV,
  ROBOFORM,
  ...DASHLANE_LAYOUTS,
  KEEPASSXC,
  SAFARI,
  ...ONE_PASSWORD_LAYOUTS,
  CHROME,
  ...FIREFOX_LAYOUTS,
];

const HEADERLESS = [
  { format: 'Enpass CSV', test: isEnpassTable, fill: fillEnpassRow, leastCells: 2 },
  { format: 'Keeper CSV', test: isKeeperTable, fill: fillKeeperRow, leastCells: 6 },
  { format: 'Dashlane CSV', test: isOldDashlane, fill: fillOldDashlane, leastCells: 1 },
];

const HEADER_WITHIN = 50;
const SAMPLE_ROWS = 500;

function layoutOf(cells: string[]) {
  const keys = cells.map(columnKey);
  return LAYOUTS.find((layout) => fits(layout, keys));
}

const isKnownHeader = (cells: string[]) =>
  (cells.length > 1 && isHoldfastHeader(cells)) || isEnpassHeader(cells) || layoutOf(cells) !== undefined;

const filledCount = (cells: string[]) => cells.filter((cell) => cell.trim()).length;

/** A title has fewer cells than the header below it. */
function findStart(rows: string[][]): number {
  const top = rows.slice(0, HEADER_WITHIN);
  const known = top.findIndex(isKnownHeader);
  if (known >= 0) return known;
  const wide = top.findIndex((cells) => filledCount(cells) > 2);
  return wide >= 0 && looksLikeHeader(top[wide] ?? []) ? wide : rows.findIndex((cells) => filledCount(cells) > 1);
}

function readByShape(table: Table, { mapping }: ReadOptions): Reading {
  const { rows } = table;
  const first = rows[table.start];
  if (!first) throw refusals.unreadable('This file is not a table, nor any export that Holdfast knows.');
  if (mapping?.roles.length === 0) throw refusals.needsMapping(mappingRequest(table));
  if (mapping) {
    // Naming the columns does not change how a known file escapes its cells.
    const unescape = isMarked(first) ? unmarkFormula : layoutOf(first)?.unescape;
    return readMapped(unescape ? { ...table, rows: rows.map((cells) => cells.map(unescape)) } : table, mapping);
  }

  const own = readHoldfastCsv(table);
  if (own) return own;
  if (isEnpassHeader(first)) return readRows('Enpass CSV', table, true, fillEnpassRow);
  const layout = layoutOf(first);
  if (layout) return readByLayout(layout, table);

  const sample = rows.slice(table.start, table.start + SAMPLE_ROWS).filter((cells) => !isBlank(cells));
  const guess = HEADERLESS.find(({ test }) => test(sample));
  if (!guess) throw refusals.needsMapping(mappingRequest(table));
  const start = rows.findIndex((cells) => cells.length >= guess.leastCells);
  const reading = readRows(guess.format, { ...table, start }, false, guess.fill);
  reading.warnings.unshift(
    `This file has no header. It was read as ${guess.format}, going by its shape, so check that the usernames and passwords are in their places.`,
  );
  return reading;
}

export function readTable(text: string, options: ReadOptions): Reading {
  const { rows, warning } = parseRows(text, isKnownHeader);
  const reading = readByShape(
    { rows, start: findStart(rows), endsWithNewline: /[\r\n]/.test(text.slice(-1)) },
    options,
  );
  if (warning) reading.warnings.unshift(warning);
  return reading;
}
