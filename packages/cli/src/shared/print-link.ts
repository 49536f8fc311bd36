import { renderUnicodeCompact } from 'uqr';

/** A terminal also gets a QR code, in white on black whatever its own colours are, or a camera might not read it. */
export function printLink(link: string): void {
  if (process.stdout.isTTY)
    for (const line of renderUnicodeCompact(link, { border: 2 }).split('\n')) console.log(`\x1b[97;40m${line}\x1b[0m`);
  console.log(link);
}
