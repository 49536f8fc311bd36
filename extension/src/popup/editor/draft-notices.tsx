import { Button } from '@holdfast/ui';
import { PencilLine } from 'lucide-react';
import type { Draft } from '../../background/items/drafts.ts';

/** The edits that the user has left without saving or cancelling. */
export function DraftNotices({ drafts, onContinue }: { drafts: Draft[]; onContinue: (draft: Draft) => void }) {
  return drafts.map((draft) => {
    const name = draft.form.siteName.trim() || 'Untitled';
    return (
      <div key={draft.id} className="draft">
        <PencilLine size={16} />
        <p className="hf-clip">Not saved yet: {name}</p>
        <Button
          size="small"
          aria-label={`Continue editing ${name}`}
          onClick={() => {
            onContinue(draft);
          }}
        >
          Continue
        </Button>
      </div>
    );
  });
}
