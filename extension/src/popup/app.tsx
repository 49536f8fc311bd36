import { Home } from './home.tsx';
import { PromptView } from './prompts/prompt-view.tsx';
import { usePrompt } from './prompts/use-prompt.ts';
import { SessionGate } from './session/session-gate.tsx';

export function App({ tabId }: { tabId: number }) {
  const { prompt, isLoading } = usePrompt(tabId);
  if (isLoading) return null;
  return <SessionGate>{prompt ? <PromptView key={prompt.id} prompt={prompt} /> : <Home tabId={tabId} />}</SessionGate>;
}
