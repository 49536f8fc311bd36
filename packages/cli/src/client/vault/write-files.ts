import fs from 'node:fs';
import { HoldfastError } from '@holdfast/contracts';
import { EXPORT_FORMATS, flatten, partName, type ReadResult, writeExport } from '@holdfast/formats';
import type { PortableItem } from '@holdfast/vault-core/items';
import { describeFileError } from '../backup/file-errors.ts';
import { UsageError } from '../../shared/usage-error.ts';
import { ask } from '../../shared/prompt.ts';
import { asJson, forOutput, warn } from '../../shared/terminal.ts';
import { resolveUserPath } from '../../shared/user-path.ts';

export type OutputFormat = 'json' | keyof typeof EXPORT_FORMATS;

export interface WriteFlags {
  to: OutputFormat;
  output?: string;
}

export const PASSPHRASE = { setting: 'HOLDFAST_FILE_PASSWORD', isSecret: true };

/** A warning for each entry, value or attachment that was not read. */
export function importWarnings({ warnings, skipped, entries }: ReadResult): string[] {
  return [
    ...warnings,
    ...skipped.map(({ where, name, reason }) => `${where}${name && ` (${name})`} was skipped. ${reason}`),
    ...entries.flatMap(({ item, attachments }) =>
      attachments?.length ? `The attachments of ${item.siteName} were left behind: ${attachments.join(', ')}.` : [],
    ),
  ];
}

async function askForNewPassphrase(): Promise<string> {
  const passphrase = await ask('Passphrase for the new file', PASSPHRASE);
  if (process.stdin.isTTY && passphrase !== (await ask('The same again', PASSPHRASE)))
    throw new UsageError('The two passphrases differ, so nothing was written.');
  return passphrase;
}

function writeNew(path: string, contents: string | Uint8Array): void {
  try {
    fs.writeFileSync(path, contents, { flag: 'wx', mode: 0o600, flush: true });
  } catch (error) {
    // Part of an export is of no use, and may be plain text.
    if (error instanceof Error && 'syscall' in error && error.syscall !== 'open') fs.rmSync(path, { force: true });
    throw new HoldfastError('not-written', `Cannot write ${path}. ${describeFileError(error)}`);
  }
}

/** Checks the options at once, so that nothing is asked for or logged in vain. Its result does the writing. */
export function outputFor({ to, output }: WriteFlags) {
  const isEncrypted = to !== 'json' && EXPORT_FORMATS[to].isEncrypted;
  const path = output === undefined ? undefined : resolveUserPath(output);
  if (isEncrypted && !path && process.stdout.isTTY) throw new UsageError('That format is not text. Add --output FILE.');
  if (path && fs.lstatSync(path, { throwIfNoEntry: false }))
    throw new UsageError(`${path} exists already, and is never overwritten.`);

  async function render(items: readonly PortableItem[], warnings: readonly string[]) {
    if (to === 'json') {
      if (path) warn(warnings);
      return { bytes: `${asJson({ items: items.map(flatten), warnings })}\n`, parts: [] };
    }
    const written = await writeExport(to, items, isEncrypted ? await askForNewPassphrase() : undefined);
    warn([...warnings, ...written.warnings]);
    return written;
  }

  return async (items: readonly PortableItem[], warnings: readonly string[]): Promise<void> => {
    const { bytes: contents, parts = [] } = await render(items, warnings);
    if (!path) {
      if (parts.length > 0) warn(['This is all of it as one file. Add --output FILE to get the parts too.']);
      process.stdout.write(process.stdout.isTTY ? forOutput(Buffer.from(contents).toString()) : contents);
      return;
    }
    const more = parts.map((bytes, index) => [partName(path, index, parts.length), bytes] as const);
    for (const [file, bytes] of [[path, contents] as const, ...more]) {
      writeNew(file, bytes);
      warn([`Wrote ${file}.${isEncrypted ? '' : ' It is not encrypted, so delete it when you are done.'}`]);
    }
  };
}
