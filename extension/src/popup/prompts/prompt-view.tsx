import type { Prompt, PromptRef } from '../../messaging/prompts.ts';

export function PromptView({ prompt }: { prompt: Prompt & PromptRef }) {
  switch (prompt.kind) {
    case 'choose':
      return null;
    case 'confirm-fill':
      return null;
  }
}
