import type { Api } from '@holdfast/contracts';
import { clearSightings } from '@holdfast/file-checks';
import { Button, Notice } from '@holdfast/ui';
import { ActionButton } from '../../shared/action-button.tsx';
import { PagedRows } from './paged-rows.tsx';
import type { Doubt } from './recheck.ts';
import { dropDoubt, dropQuestion, type Question } from './scan-here.ts';

/** Each file has its own answer, since they may have come from different folders. */
function DoubtRow({ scanId, doubt }: { scanId: string; doubt: Doubt }) {
  async function confirm(api: Api) {
    const cleared = await clearSightings(api, { scanId }, doubt.clearances);
    dropDoubt(doubt);
    return cleared > 0
      ? { title: 'No Longer Found', description: 'It is now under Earlier threats.' }
      : { title: 'Answer Saved', description: 'The threat stays listed while any other scan’s finding of it stands.' };
  }
  return (
    <li>
      <bdi className="antivirus-path">{doubt.filePath}</bdi>
      <ActionButton act={confirm} failureTitle="Resolution Failed">
        Yes, Clear It
      </ActionButton>
    </li>
  );
}

export function SamePlaceQuestion({ question: { scanId, doubts } }: { question: Question }) {
  return (
    <Notice tone="warning" title="Did this scan look in the same folder?">
      <p>It did not find these earlier threats, but a browser cannot tell two folders of one name apart.</p>
      <div className="antivirus-report">
        <PagedRows items={doubts} render={(doubt) => <DoubtRow key={doubt.key} scanId={scanId} doubt={doubt} />} />
      </div>
      <div className="hf-row">
        <Button onClick={dropQuestion}>No, Keep Them</Button>
      </div>
    </Notice>
  );
}
