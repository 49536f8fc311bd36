import type { Prompt, PromptRef } from '../../messaging/prompts.ts';
import { ChoosePrompt } from './choose-prompt.tsx';
import { ConfirmFillPrompt } from './confirm-fill-prompt.tsx';
import { FillPersonalPrompt } from './fill-personal-prompt.tsx';
import { WrongSitePrompt } from './wrong-site-prompt.tsx';

export function PromptView({ prompt }: { prompt: Exclude<Prompt, { kind: 'passkey' }> & PromptRef }) {
  switch (prompt.kind) {
    case 'wrong-site':
      return <WrongSitePrompt prompt={prompt} />;
    case 'choose':
      return <ChoosePrompt prompt={prompt} />;
    case 'confirm-fill':
      return <ConfirmFillPrompt prompt={prompt} />;
    case 'fill-personal':
      return <FillPersonalPrompt prompt={prompt} />;
  }
}
