import type { Prompt, PromptRef } from '../../messaging/prompts.ts';
import { WrongSitePrompt } from './wrong-site-prompt.tsx';

export function PromptView({ prompt }: { prompt: Exclude<Prompt, { kind: 'passkey' }> & PromptRef }) {
  switch (prompt.kind) {
    case 'wrong-site':
      return <WrongSitePrompt prompt={prompt} />;
    case 'choose':
      return null;
    case 'confirm-fill':
      return null;
  }
}
