import { pluralForm } from '@holdfast/humanize';
import type { KnownFolder } from '@holdfast/platform';
import { Button } from '@holdfast/ui';
import { formatTime } from '@holdfast/ui/controls';
import { Dialog, DialogActions } from '@holdfast/ui/overlays';
import { Folder } from 'lucide-react';
import { sizeOf } from './describe.ts';

interface Props {
  name: string;
  known: KnownFolder[];
  /** `mark` names the known folder that this is. Without it, this is a different folder. */
  onAnswer: (mark?: string) => void;
  onClose: () => void;
}

export function SameFolderDialog({ name, known, onAnswer, onClose }: Props) {
  return (
    <Dialog title="Have you backed up this folder before?" onClose={onClose}>
      <p className="hf-muted backups-question">
        This browser has backed up {pluralForm(known.length, 'a folder', 'folders')} named <bdi>{name}</bdi>, and cannot
        see where yours is. A folder in the same place is the same one, even if all its files have changed.
      </p>
      <ul className="backups-list" aria-label="Earlier folders">
        {known.map(({ mark, backupDate, totals, names }) => (
          <li key={mark}>
            <Folder size={16} />
            <span className="backups-name" id={mark}>
              <bdi>{names.length > 0 ? names.join(', ') : name}</bdi>
              <span className="hf-muted hf-small">
                {formatTime(backupDate)} · {totals ? sizeOf(totals) : 'Not finished'}
              </span>
            </span>
            <Button
              size="small"
              aria-describedby={mark}
              onClick={() => {
                onAnswer(mark);
              }}
            >
              Same Folder
            </Button>
          </li>
        ))}
      </ul>
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          onClick={() => {
            onAnswer();
          }}
        >
          A Different Folder
        </Button>
      </DialogActions>
    </Dialog>
  );
}
