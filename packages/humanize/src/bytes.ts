// Intl's own units have no KiB or MiB, and do not choose the unit.
const DECIMAL_UNITS = ['B', 'kB', 'MB', 'GB', 'TB', 'PB'];
const BINARY_UNITS = ['B', 'KiB', 'MiB', 'GiB', 'TiB', 'PiB'];

/** A size to three digits: `512 B`, `2.5 GB`. `binary` is for limits that are set in powers of two: `256 KiB`. */
export function formatBytes(bytes: number, { binary = false } = {}): string {
  const [base, units] = binary ? [1024, BINARY_UNITS] : [1000, DECIMAL_UNITS];
  let [value, unit] = [bytes, 0];
  // Compared after rounding, so that 999,999 bytes are 1 MB and not 1,000 kB.
  for (; Math.round(value) >= base && unit < units.length - 1; unit++) value /= base;
  return `${value.toLocaleString('en-US', { maximumSignificantDigits: value < 1000 ? 3 : 4 })} ${units[unit]}`;
}
