import type { ColumnMapping } from '@holdfast/formats/catalogue';
import type { ImportOutcome, ImportProgress, ImportRow } from '@holdfast/vault-core';

export type { ImportOutcome, ImportProgress, ImportRow };

export interface ImportPreview {
  format: string;
  /** The file is a table, so its columns can be mapped by hand. */
  isTable: boolean;
  counts: Record<ImportRow['status'], number>;
  warnings: string[];
  attachments: { name: string; files: string[] }[];
}

/** A file is read in the vault worker, and its secrets never reach the page. One is held at a time. */
export interface Imports {
  /** Rejects with `passphrase-required` or `needs-mapping` where it needs more. Nothing is imported yet. */
  read(file: File, options: { passphrase?: string; mapping?: ColumnMapping }): Promise<ImportPreview>;
  rows(status: ImportRow['status'], offset: number, limit: number): Promise<ImportRow[]>;
  discard(): Promise<void>;
  /** Imports what was previewed as new. After `cancel`, it resolves with what it had added by then. */
  start(): Promise<ImportOutcome>;
  progress(): Promise<ImportProgress | null>;
  cancel(): Promise<void>;
  last(): Promise<{ importedAt: string; count: number } | null>;
  undo(importedAt: string): Promise<{ removed: number; spared: number }>;
}
