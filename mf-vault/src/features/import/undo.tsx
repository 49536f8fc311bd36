import { plural } from '@holdfast/humanize';
import { useAction, usePlatform, useVaultQuery } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import { ConfirmDialog } from '@holdfast/ui/overlays';
import { useState } from 'react';
import { formatTime } from '../../shared/format.ts';

export function UndoButton({ importedAt, onUndone }: { importedAt: string; onUndone?: () => void }) {
  const { imports, toast } = usePlatform();
  const [isAsking, setAsking] = useState(false);
  const { run, isBusy, failure } = useAction({ fallback: 'The import could not be undone.' });
  async function undo() {
    const { removed, reverted, spared } = await imports.undo(importedAt);
    toast({
      title: 'Import Undone',
      description: `Removed ${plural(removed, 'item')}${reverted > 0 ? `, took back what was merged into ${plural(reverted, 'item')}` : ''}${spared > 0 ? `, and kept ${plural(spared, 'item')} that you have edited` : ''}.`,
    });
    setAsking(false);
    onUndone?.();
  }
  return (
    <>
      <Button
        onClick={() => {
          setAsking(true);
        }}
      >
        Undo Import
      </Button>
      {isAsking && (
        <ConfirmDialog
          title="Undo this import?"
          confirmLabel="Undo Import"
          danger
          busy={isBusy}
          onConfirm={() => void run(undo)}
          onClose={() => {
            setAsking(false);
          }}
        >
          <p>
            The items that it added are deleted for good, so make sure that you still have the file or your old manager.
            What it merged into your logins is taken out again. Items that you have edited since are kept as they are.
          </p>
          {failure && <Notice tone="danger">{failure}</Notice>}
        </ConfirmDialog>
      )}
    </>
  );
}

export function LastImport() {
  const { imports } = usePlatform();
  const { data: last } = useVaultQuery(['last-import'], () => imports.last());
  if (!last) return null;
  return (
    <Notice tone="neutral" action={<UndoButton key={last.importedAt} importedAt={last.importedAt} />}>
      Your import of {formatTime(last.importedAt)} has {plural(last.count + last.updated, 'item')} that you have not
      edited.
    </Notice>
  );
}
