import type { Api } from '@holdfast/contracts';
import { ActionButton } from './action-button.tsx';

interface Props {
  resolve: (api: Api) => Promise<unknown>;
  /** What the toast says will follow. */
  outcome: string;
}

export function DealtWithButton({ resolve, outcome }: Props) {
  async function mark(api: Api) {
    await resolve(api);
    return { title: 'Marked as Dealt With', description: outcome };
  }
  return (
    <ActionButton work={mark} errorTitle="Resolution Failed">
      Mark as Dealt With
    </ActionButton>
  );
}
