import { importErrors } from '../errors.ts';
import { unmarkFormula } from '../holdfast/csv-layout.ts';
import { isHoldfastHeader, isMarked, readHoldfastCsv } from '../holdfast/read-csv.ts';
import { BITWARDEN_CSV } from '../readers/bitwarden-csv.ts';
import { CHROME, FIREFOX_LAYOUTS, SAFARI } from '../readers/browsers.ts';
import { DASHLANE_LAYOUTS, fillOldDashlane, isOldDashlane } from '../readers/dashlane.ts';
import { enpassFiller, isEnpassHeader, isEnpassTable } from '../readers/enpass-csv.ts';
import { KEEPASS_CSV, parseWithKeePassEscapes } from '../readers/keepass-csv.ts';
import { KEEPASSXC } from '../readers/keepassxc-csv.ts';
import { fillKeeperRow, isKeeperTable } from '../readers/keeper-csv.ts';
import { LASTPASS } from '../readers/lastpass.ts';
import { NORDPASS } from '../readers/nordpass.ts';
import { ONE_PASSWORD_LAYOUTS } from '../readers/one-password-csv.ts';
import { PROTON_CSV } from '../readers/proton-csv.ts';
import { ROBOFORM } from '../readers/roboform.ts';
import { SYNOLOGY } from '../readers/synology-csv.ts';
import type { ReadOptions, ReadResult } from '../types.ts';
import { fits, readByLayout, readRows } from './by-layout.ts';
import { columnKey, type Table } from './columns.ts';
import { looksLikeHeader, mappingRequest, plainLayout, readMapped } from './mapping.ts';
import { isBlank, parseRows } from './parse.ts';

// Those whose headings are a subset of another's come last.
const LAYOUTS = [
  SYNOLOGY,
  BITWARDEN_CSV,
  LASTPASS,
  NORDPASS,
  PROTON_CSV,
  ROBOFORM,
  ...DASHLANE_LAYOUTS,
  KEEPASS_CSV,
  KEEPASSXC,
  SAFARI,
  ...ONE_PASSWORD_LAYOUTS,
  CHROME,
  ...FIREFOX_LAYOUTS,
];

const HEADERLESS = [
  { format: 'Enpass CSV', test: isEnpassTable, filler: enpassFiller, leastCells: 2 },
  { format: 'Keeper CSV', test: isKeeperTable, filler: () => fillKeeperRow, leastCells: 6 },
  { format: 'Dashlane CSV', test: isOldDashlane, filler: () => fillOldDashlane, leastCells: 1 },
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

function readByShape(table: Table, { mapping }: ReadOptions): ReadResult {
  const { rows } = table;
  const first = rows[table.start];
  if (!first) throw importErrors.unreadable('This file is not a table, nor any export that Holdfast knows.');
  if (mapping?.roles.length === 0) throw importErrors.needsMapping(mappingRequest(table));
  const layout = layoutOf(first);
  if (mapping) {
    // Naming the columns does not change how a known file escapes its cells, or what they refer to.
    const unescape = isMarked(first) ? unmarkFormula : layout?.unescape;
    const plain = unescape ? { ...table, rows: rows.map((cells) => cells.map(unescape)) } : table;
    return readMapped(layout?.prepare?.(plain, first.map(columnKey)) ?? plain, mapping);
  }

  const own = readHoldfastCsv(table);
  if (own) return own;
  if (isEnpassHeader(first)) return readRows('Enpass CSV', table, true, enpassFiller(rows));
  if (layout) return readByLayout(layout, table);
  const request = mappingRequest(table);
  const plain = plainLayout(request);
  if (plain) return readByLayout(plain, table);

  const sample = rows.slice(table.start, table.start + SAMPLE_ROWS).filter((cells) => !isBlank(cells));
  const guess = HEADERLESS.find(({ test }) => test(sample));
  if (!guess) throw importErrors.needsMapping(request);
  const start = rows.findIndex((cells) => cells.length >= guess.leastCells);
  const reading = readRows(guess.format, { ...table, start }, false, guess.filler(rows));
  reading.warnings.unshift(
    `This file has no header. It was read as ${guess.format}, going by its shape, so check that the usernames and passwords are in their places.`,
  );
  return reading;
}

export function readTable(text: string, options: ReadOptions): ReadResult {
  const isHeader = (cells: string[]) => isKnownHeader(cells) || looksLikeHeader(cells);
  const { rows, warnings } = parseWithKeePassEscapes(text, (plain) => parseRows(plain, isHeader));
  const reading = readByShape(
    { rows, start: findStart(rows), endsWithNewline: /[\r\n]/.test(text.slice(-1)) },
    options,
  );
  reading.warnings.unshift(...warnings);
  return reading;
}
