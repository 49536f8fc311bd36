import { HoldfastError } from '@holdfast/contracts';
import type { PortableItem } from '@holdfast/vault-core/items';
import { EXPORT_FORMATS, type ExportFormat } from './catalogue.ts';
import { writeSealedFile } from './holdfast/sealed-file.ts';
import type { WriteResult } from './types.ts';
import { writeBitwarden } from './writers/bitwarden.ts';
import { writeCsv } from './writers/csv.ts';
import { writeCxf } from './writers/cxf.ts';

const loadKdbx = () => import('./keepass/write-kdbx.ts');

/** Fetches all the code that a writer would load later. */
export async function warmUpWriters(): Promise<void> {
  await Promise.all([loadKdbx(), import('./kdf-library.ts')]);
}

const WRITERS: Record<
  ExportFormat,
  (items: readonly PortableItem[], passphrase: string) => WriteResult | Promise<WriteResult>
> = {
  holdfast: writeSealedFile,
  kdbx: async (items, passphrase) => (await loadKdbx()).writeKdbx(items, passphrase),
  bitwarden: writeBitwarden,
  cxf: writeCxf,
  csv: (items) => writeCsv(items, { isExact: false }),
  'csv-exact': (items) => writeCsv(items, { isExact: true }),
};

export async function writeExport(
  format: ExportFormat,
  items: readonly PortableItem[],
  passphrase = '',
): Promise<WriteResult> {
  if (EXPORT_FORMATS[format].isEncrypted && passphrase === '')
    throw new HoldfastError('passphrase-required', 'An encrypted export needs a passphrase.');
  return WRITERS[format](items, passphrase);
}
