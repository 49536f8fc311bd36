import { useNavigate, useParams, useSearchParams } from '@holdfast/ui/router';
import { useCallback, useState } from 'react';
import type { OpenDialog } from './dialogs.tsx';

/** The open dialog. `/vault/edit/ID` and `/vault?edit=ID` open the editor and `?view=ID` the item. Closing either leaves `/vault`. */
export function useLinkedDialog() {
  const [chosen, setChosen] = useState<OpenDialog>();
  const [query] = useSearchParams();
  const editedId = useParams().id ?? query.get('edit');
  const linkedId = editedId ?? query.get('view');
  const navigate = useNavigate();

  const setDialog = useCallback(
    (next: OpenDialog | undefined) => {
      setChosen(next);
      if (linkedId) void navigate('/vault', { replace: true });
    },
    [linkedId, navigate],
  );

  const dialog: OpenDialog | undefined = linkedId ? { kind: editedId ? 'edit' : 'view', id: linkedId } : chosen;
  return [dialog, setDialog] as const;
}
