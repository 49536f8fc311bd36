import { useLocation, useNavigate, useParams } from '@holdfast/ui/router';
import { useMemo } from 'react';

/** What names an item or the editor in the address. The rest describes the list. */
const ITEM_PARAMETERS = ['view', 'edit', 'add', 'highlight'];

export type Editing = { kind: 'add' } | { kind: 'edit'; id: string };

export interface OpenItemState {
  /** From `?view=ID`. */
  id: string | null;
  /** From `?add`, `?edit=ID` or `/vault/edit/ID`. */
  editing: Editing | undefined;
  /** Also closes the editor. */
  open: (id: string) => void;
  close: () => void;
  openEditor: (editing: Editing) => void;
  closeEditor: () => void;
}

let isGoingBack = false;

/** Going back takes a moment, and a second step meanwhile would leave the list too. */
function goBackOnce(goBack: () => void) {
  if (isGoingBack) return;
  isGoingBack = true;
  addEventListener('popstate', () => (isGoingBack = false), { once: true });
  goBack();
}

/**
 * The item and the editor that are open over the list at `path`. Each adds one entry to the browser's history, so that
 * Back closes it, and takes that entry away when it is closed on screen. The next item replaces the last one's entry.
 */
export function useOpenItem(path: string): OpenItemState {
  const location = useLocation();
  const navigate = useNavigate();
  const { id: idInPath } = useParams();

  return useMemo(() => {
    const query = new URLSearchParams(location.search);
    const [id, editedId] = [query.get('view'), idInPath ?? query.get('edit')];
    const adding = query.has('add') ? ({ kind: 'add' } as const) : undefined;
    const editing = editedId ? ({ kind: 'edit', id: editedId } as const) : adding;
    // The address of the entry before this one. A link has none.
    const { previous } = (location.state ?? {}) as { previous?: string };
    for (const name of ITEM_PARAMETERS) query.delete(name);

    function addressOf(view: string | null, ...more: [string, string][]) {
      const search = new URLSearchParams([...query, ...(view === null ? [] : [['view', view]]), ...more]).toString();
      return search ? `${path}?${search}` : path;
    }
    function push(address: string) {
      void navigate(address, { state: { previous: location.pathname + location.search } });
    }
    function leaveFor(address: string) {
      if (address === previous) goBackOnce(() => void navigate(-1));
      else void navigate(address, { replace: true, state: { previous } });
    }

    return {
      id,
      editing,
      open(next) {
        (id === null && !editing ? push : leaveFor)(addressOf(next));
      },
      close() {
        leaveFor(addressOf(null));
      },
      openEditor(next) {
        push(addressOf(id, next.kind === 'add' ? ['add', ''] : ['edit', next.id]));
      },
      closeEditor() {
        leaveFor(addressOf(id));
      },
    };
  }, [idInPath, location, navigate, path]);
}
