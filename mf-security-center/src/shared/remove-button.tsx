import { Button } from '@holdfast/ui';
import { ConfirmDialog } from '@holdfast/ui/overlays';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';

interface Props {
  name: string;
  question: string;
  remove: { isBusy: boolean; run: () => void };
  /** What removing it will do. */
  children: ReactNode;
}

/** Asks before it removes a row. */
export function RemoveButton({ name, question, remove, children }: Props) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button
        type="text"
        aria-label={`Remove ${name}`}
        icon={<Trash2 size={16} />}
        onClick={() => {
          setAsking(true);
        }}
      />
      {isAsking && (
        <ConfirmDialog
          title={question}
          confirmLabel="Remove"
          danger
          busy={remove.isBusy}
          onConfirm={() => {
            remove.run();
          }}
          onClose={() => {
            setAsking(false);
          }}
        >
          {children}
        </ConfirmDialog>
      )}
    </>
  );
}
