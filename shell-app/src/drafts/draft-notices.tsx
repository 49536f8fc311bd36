import type { Destination } from '@holdfast/contracts';
import { useAction } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import { ConfirmDialog } from '@holdfast/ui/overlays';
import { LinkButton, Navigate, useLocation } from '@holdfast/ui/router';
import type { DraftSummary } from '@holdfast/vault-core';
import { useQuery } from '@tanstack/react-query';
import { useAtomValue } from 'jotai';
import { useState } from 'react';
import { idIn, patternOf } from '../remotes/destinations.ts';
import { registryAtom } from '../remotes/registry.ts';
import { useDestinations } from '../remotes/use-destinations.ts';
import { withWorker } from '../session/worker-client.ts';
import { heldDrafts, unlessHeld } from './draft-locks.ts';
import { tabDraftId } from './open-draft.ts';

/** Nothing tells a tab that another has closed. */
const POLL_MS = 2000;

async function readDrafts() {
  // Asked on both sides, as an editor may close or open during the read.
  const wasHeld = await heldDrafts();
  const all = await withWorker(({ drafts }) => drafts.list());
  const isHeld = await heldDrafts();
  return { count: all.length, left: all.filter(({ id }) => !wasHeld(id) && !isHeld(id)) };
}

function useLeftDrafts() {
  const { data, refetch } = useQuery({
    queryKey: ['drafts'],
    queryFn: readDrafts,
    gcTime: 0,
    refetchOnWindowFocus: 'always',
    refetchInterval: ({ state }) => (state.data?.count ? POLL_MS : false),
  });
  return { left: data?.left ?? [], refetch };
}

function DraftNotice({ draft: { id, about }, onGone }: { draft: DraftSummary; onGone: () => Promise<unknown> }) {
  const [isAsking, setAsking] = useState(false);
  const { run, isBusy } = useAction({ fallback: 'The draft could not be discarded.', errorToast: { title: 'Error' } });
  const editor = useDestinations()('draftEditor', id);
  const name = about?.name ? `“${about.name}”` : 'an item';

  async function discard() {
    await unlessHeld(id, () => withWorker(({ drafts }) => drafts.discard(id)));
    await onGone();
  }

  const actions = (
    <>
      {about && editor && (
        <LinkButton type="primary" to={editor}>
          Continue editing
        </LinkButton>
      )}
      <Button
        onClick={() => {
          setAsking(true);
        }}
      >
        Discard
      </Button>
    </>
  );
  return (
    <>
      {about ? (
        <Notice title={`You did not finish ${about.itemId ? 'editing' : 'adding'} ${name}`} action={actions}>
          The draft is only on this device.
        </Notice>
      ) : (
        <Notice tone="warning" title="A draft cannot be opened" action={actions}>
          It is damaged, or needs a newer version of Holdfast.
        </Notice>
      )}
      {isAsking && (
        <ConfirmDialog
          title="Discard this draft?"
          confirmLabel="Discard"
          danger
          busy={isBusy}
          onConfirm={() => void run(discard)}
          onClose={() => {
            setAsking(false);
          }}
        >
          <p>What you typed, and any password that you generated, will be lost.</p>
        </ConfirmDialog>
      )}
    </>
  );
}

function LeftDrafts() {
  const { left, refetch } = useLeftDrafts();
  return left.map((draft) => <DraftNotice key={draft.id} draft={draft} onGone={refetch} />);
}

/** An item that was deleted for good no longer opens by its address, but this tab's draft of it does. */
function ToDraftOfGoneItem({ itemId }: { itemId: string }) {
  const draft = useLeftDrafts().left.find(
    ({ id, about }) => id === tabDraftId() && about?.itemId === itemId && about.isItemGone,
  );
  const editor = useDestinations()('draftEditor', draft?.id);
  return draft && editor && <Navigate to={editor} replace />;
}

/** Offers the drafts that no editor has open, such as one that a closed tab left. */
export function DraftNotices() {
  const { remotes } = useAtomValue(registryAtom);
  const location = useLocation();
  const idAt = (name: Destination) => idIn(patternOf(remotes, name), location);
  const editedId = idAt('itemEditor') ?? idAt('itemEditorInList');
  if (editedId) return <ToDraftOfGoneItem itemId={editedId} />;
  return idAt('draftEditor') === undefined && <LeftDrafts />;
}
