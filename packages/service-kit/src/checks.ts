import type { SetUpCheck } from '@holdfast/contracts';

/** Builds the result of one `holdfast doctor` check, in each of its states. */
export function checkOf(name: string) {
  const withState =
    (state: SetUpCheck['state']) =>
    (detail: string, next: string): SetUpCheck => ({ name, state, detail, next });
  return {
    ok: (detail: string): SetUpCheck => ({ name, state: 'ok', detail, next: null }),
    off: withState('off'),
    problem: withState('problem'),
    unchecked: withState('unchecked'),
  };
}
