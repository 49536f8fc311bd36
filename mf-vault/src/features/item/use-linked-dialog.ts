import { useCallback, useState } from 'react';
import type { OpenDialog } from './dialogs.tsx';
import type { OpenItemState } from './use-open-item.ts';

/** The open dialog. The editor is in the address, so that a reload or an unlock brings it back. */
export function useLinkedDialog(item: OpenItemState) {
  // Kept with the address that it was opened at, so that Back closes it.
  const [chosen, setChosen] = useState<{ dialog: OpenDialog; at: OpenItemState }>();

  const setDialog = useCallback(
    (next: OpenDialog | undefined) => {
      if (next?.kind === 'add') item.openEditor(next);
      else if (next?.kind === 'edit') item.openEditor({ kind: 'edit', id: next.id });
      else if (next?.kind === 'view') item.open(next.id);
      else if (item.editing) item.closeEditor();
      else setChosen(next && { dialog: next, at: item });
    },
    [item],
  );

  return [item.editing ?? (chosen?.at === item ? chosen.dialog : undefined), setDialog] as const;
}
