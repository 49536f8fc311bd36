import { Button } from '@holdfast/ui';
import { atom, useAtom, useSetAtom } from 'jotai';
import { Download } from 'lucide-react';
import { useEffect } from 'react';
// Not loaded on demand, since the server may be gone by then.
import { ExportDialog } from './export-dialog.tsx';
import { copyCheckFromOfflineKey } from './password-check.ts';

export const isExportOpenAtom = atom(false);

/** The dialog is the shell's, so that a vault can be exported from a closed account, or with every remote down. */
export function ExportHost() {
  const [isOpen, setOpen] = useAtom(isExportOpenAtom);
  useEffect(() => {
    void copyCheckFromOfflineKey();
    return () => {
      setOpen(false);
    };
  }, [setOpen]);
  if (!isOpen) return null;
  return (
    <ExportDialog
      onClose={() => {
        setOpen(false);
      }}
    />
  );
}

export function ExportButton() {
  const setOpen = useSetAtom(isExportOpenAtom);
  return (
    <Button
      icon={<Download size={16} />}
      onClick={() => {
        setOpen(true);
      }}
    >
      Export
    </Button>
  );
}
