/** Users' text stays text: nothing in it can move the cursor, reorder a line or start a new one. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '\ufffd');
}

/** Exact for a script. On a terminal, nothing in it can act as a control. */
export function forOutput(text: string): string {
  return process.stdout.isTTY ? text.split(/\r?\n/).map(printable).join('\n') : text;
}

/** The controls that JSON allows are escaped too, which changes no value. */
export function asJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(
    /[\x7f-\x9f\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export const utc = (time: string | null) => time?.slice(0, 19).replace('T', ' ') ?? '-';

export function warn(warnings: readonly string[]): void {
  for (const warning of warnings) console.error(printable(warning));
}

export function printTable(headings: readonly string[], rows: readonly (readonly string[])[]): void {
  const lines = [headings, ...rows].map((row) => row.map(printable));
  const widths = headings.map((_, column) =>
    lines.reduce((most, line) => Math.max(most, line[column]?.length ?? 0), 0),
  );
  for (const line of lines)
    console.log(
      line
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    );
}
