import { HoldfastError, LIMITS } from '@holdfast/contracts';
import { readExport, refusals } from '@holdfast/formats';
import type { ImportProgress, ImportRow, Imports } from '@holdfast/platform';
import { type ImportPlan, lastImport, planImport, runImport, type SyncEngine, undoImport } from '@holdfast/vault-core';

export function importOperations(engine: SyncEngine): Imports {
  let held: { plan: ImportPlan; rows: Record<ImportRow['status'], ImportRow[]> } | undefined;
  let running: { progress: ImportProgress; stopping: AbortController } | undefined;
  let reads = 0;

  function requireIdle(): void {
    if (running) throw new HoldfastError('busy', 'An import is still running. Wait for it, or cancel it.');
  }

  return {
    async read(file, options) {
      requireIdle();
      const turn = ++reads;
      held = undefined;
      if (file.size > LIMITS.importBytes) throw refusals.tooLarge();
      const bytes = await file.arrayBuffer().catch(() => {
        throw refusals.unreadable(
          'The browser could not read that file. It may be a folder, or have changed since you chose it.',
        );
      });
      const [reading, { loaded, error }] = await Promise.all([
        readExport(new Uint8Array(bytes), options),
        engine.sync(),
      ]);
      // Duplicates cannot be told without the vault.
      if (!loaded)
        throw new HoldfastError('not-loaded', error?.message ?? 'Your vault has not reached this device yet.');
      if (turn !== reads) throw new HoldfastError('cancelled', 'Cancelled.');

      const { format, isTable = false, entries } = reading;
      const plan = planImport(engine.view, entries);
      const having = (status: ImportRow['status']) =>
        plan.rows
          .filter((row) => row.status === status)
          .sort((a, b) => Number(b.needsAttention) - Number(a.needsAttention));
      const unread = reading.skipped.map(({ reason, ...row }): ImportRow => ({
        ...row,
        username: '',
        type: null,
        status: 'skipped',
        note: reason,
        needsAttention: true,
      }));
      const rows = { new: having('new'), duplicate: having('duplicate'), skipped: [...unread, ...having('skipped')] };
      held = { plan, rows };
      const lossy = rows.duplicate.filter(({ needsAttention }) => needsAttention).length;
      const warnings = [
        ...reading.warnings,
        ...(lossy > 0
          ? [`${lossy} of the duplicates are not quite as your vault has them. They come first under Duplicates.`]
          : []),
      ];
      const attachments = entries.flatMap(({ item, attachments: files }) =>
        files?.length ? [{ name: item.siteName, files }] : [],
      );
      return {
        format,
        isTable,
        warnings,
        attachments,
        counts: { new: rows.new.length, duplicate: rows.duplicate.length, skipped: rows.skipped.length },
      };
    },

    rows: (status, offset, limit) => Promise.resolve(held?.rows[status].slice(offset, offset + limit) ?? []),

    discard() {
      reads += 1;
      held = undefined;
      return Promise.resolve();
    },

    async start() {
      requireIdle();
      if (!held) throw new HoldfastError('conflict', 'Choose the file again.');
      const { plan } = held;
      const run = { progress: { added: 0, total: plan.additions.length }, stopping: new AbortController() };
      [held, running] = [undefined, run];
      try {
        return await runImport(engine, plan, {
          signal: run.stopping.signal,
          onProgress: (progress) => (run.progress = progress),
        });
      } finally {
        running = undefined;
      }
    },

    progress: () => Promise.resolve(running?.progress ?? null),
    cancel: () => Promise.resolve(running?.stopping.abort()),
    last: () => Promise.resolve(lastImport(engine.view)),
    undo(importedAt) {
      requireIdle();
      return undoImport(engine, importedAt);
    },
  };
}
