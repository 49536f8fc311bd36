import { Home } from './home.tsx';
import { PasskeyPrompt } from './prompts/passkeys/passkey-prompt.tsx';
import { WithNotice } from './notices/with-notice.tsx';
import { PromptView } from './prompts/prompt-view.tsx';
import { usePrompt } from './prompts/use-prompt.ts';
import { SessionGate } from './session/session-gate.tsx';

export function App({ tabId }: { tabId: number }) {
  const { prompt, isLoading } = usePrompt(tabId);
  if (isLoading) return null;
  // It has its own gate, since the user may turn to another device without unlocking.
  if (prompt?.kind === 'passkey') return <PasskeyPrompt key={prompt.id} prompt={prompt} />;
  return (
    <SessionGate>
      {prompt ? (
        <PromptView key={prompt.id} prompt={prompt} />
      ) : (
        <WithNotice tabId={tabId}>
          <Home tabId={tabId} />
        </WithNotice>
      )}
    </SessionGate>
  );
}
