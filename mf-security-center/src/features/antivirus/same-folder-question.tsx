import type { Api } from '@holdfast/contracts';
import { clearSightings } from '@holdfast/file-checks';
import { Button, Notice } from '@holdfast/ui';
import { ActionButton } from '../../shared/action-button.tsx';
import { PagedRows } from '../../shared/paged-rows.tsx';
import type { UnconfirmedFile } from './recheck.ts';
import { dismissFile, dismissQuestion, type Question } from './tab-scan.ts';

/** Each file has its own answer, since they may have come from different folders. */
function UnconfirmedRow({ scanId, candidate }: { scanId: string; candidate: UnconfirmedFile }) {
  async function confirm(api: Api) {
    const cleared = await clearSightings(api, { scanId }, candidate.clearances);
    dismissFile(candidate);
    return cleared > 0
      ? { title: 'No Longer Found', description: 'It is now under Earlier threats.' }
      : { title: 'Answer Saved', description: 'The threat stays listed while any other scan’s finding of it stands.' };
  }
  return (
    <li>
      <bdi className="antivirus-path">{candidate.filePath}</bdi>
      <ActionButton work={confirm} errorTitle="Resolution Failed">
        Yes, Clear It
      </ActionButton>
    </li>
  );
}

export function SameFolderQuestion({ question: { scanId, unconfirmed } }: { question: Question }) {
  return (
    <Notice tone="warning" title="Did this scan look in the same folder?">
      <p>It did not find these earlier threats, but a browser cannot tell two folders of one name apart.</p>
      <div className="antivirus-report">
        <PagedRows
          items={unconfirmed}
          render={(candidate) => <UnconfirmedRow key={candidate.key} scanId={scanId} candidate={candidate} />}
        />
      </div>
      <div className="hf-row">
        <Button onClick={dismissQuestion}>No, Keep Them</Button>
      </div>
    </Notice>
  );
}
