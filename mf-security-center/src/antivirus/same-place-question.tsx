import { countOf } from '@holdfast/contracts';
import { clearSightings } from '@holdfast/file-checks';
import { Button, Notice } from '@holdfast/ui';
import { useAction } from '../monitoring/use-monitoring.ts';
import { dropQuestion, type Question } from './scan-here.ts';

const SHOWN = 5;

export function SamePlaceQuestion({ question: { scanId, doubts } }: { question: Question }) {
  const paths = [...new Set(doubts.map(({ filePath }) => filePath))];
  const confirm = useAction('Resolution Failed', async (api) => {
    const cleared = await clearSightings(api, { scanId }, doubts);
    dropQuestion();
    return cleared > 0
      ? { title: 'No Longer Found', description: `${countOf(cleared, 'threat')} moved to Earlier threats.` }
      : { title: 'Still to Deal With', description: 'Another scan has found it too.' };
  });
  return (
    <Notice tone="warning" title="Was this the same folder as before?">
      <p>A browser cannot tell two folders of one name apart. This scan did not find what an earlier one did:</p>
      <ul className="antivirus-doubts">
        {paths.slice(0, SHOWN).map((path) => (
          <li key={path} className="antivirus-path">
            <bdi>{path}</bdi>
          </li>
        ))}
        {paths.length > SHOWN && <li>and {countOf(paths.length - SHOWN, 'other file')}</li>}
      </ul>
      <div className="hf-row">
        <Button
          loading={confirm.isPending}
          onClick={() => {
            confirm.mutate();
          }}
        >
          Yes, the Same Folder
        </Button>
        <Button onClick={dropQuestion}>No, Another One</Button>
      </div>
    </Notice>
  );
}
