import { Button } from '@holdfast/ui';
import { atom, useAtom, useSetAtom } from 'jotai';
import { Download } from 'lucide-react';
import { lazy, Suspense, useEffect } from 'react';

export const isExportOpenAtom = atom(false);

const ExportDialog = lazy(() => import('./export-dialog.tsx'));

/** The dialog is the shell's, so that a vault can be exported from a closed account, or with every remote down. */
export function ExportHost() {
  const [isOpen, setOpen] = useAtom(isExportOpenAtom);
  useEffect(
    () => () => {
      setOpen(false);
    },
    [setOpen],
  );
  return (
    <Suspense>
      {isOpen && (
        <ExportDialog
          onClose={() => {
            setOpen(false);
          }}
        />
      )}
    </Suspense>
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
