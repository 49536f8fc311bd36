import type { Api } from '@holdfast/contracts';
import { ActionButton } from '../../shared/action-button.tsx';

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
    <ActionButton act={mark} failureTitle="Resolution Failed">
      Mark as Dealt With
    </ActionButton>
  );
}
