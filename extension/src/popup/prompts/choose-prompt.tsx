import { Button } from '@holdfast/ui';
import { call } from '../../messaging/call.ts';
import type { PromptRef } from '../../messaging/prompts.ts';
import { useCall } from '../use-call.ts';
import { EntryList } from './entry-list.tsx';
import { PromptLayout } from './prompt-layout.tsx';
import { useAnswer } from './use-answer.ts';
import { leavePrompt } from './use-prompt.ts';

/** The menu's entries, for when a click in the page cannot be trusted, or the shortcut finds more than one. */
export function ChoosePrompt({ prompt: { tabId, id } }: { prompt: PromptRef }) {
  const { data, error: failure } = useCall('menu.promptEntries', { tabId, id }, 'vault');
  const { answer, error } = useAnswer();
  if (!data && !failure) return null;

  return (
    <PromptLayout title={`Fill in on ${data?.host ?? 'this page'}`} error={error ?? failure?.message}>
      {data?.entries.length === 0 && <p>Nothing is saved for this site.</p>}
      <EntryList
        entries={data?.entries ?? []}
        onPick={({ source, id: entryId }) => {
          answer(() => call('menu.promptChoose', { prompt: { tabId, id }, source, entryId }));
        }}
      />
      <Button
        onClick={() => {
          answer(() => leavePrompt({ tabId, id }));
        }}
      >
        Search your vault
      </Button>
    </PromptLayout>
  );
}
