import type { SetUpCheck } from '@holdfast/contracts';

/** The ways that one line of `holdfast doctor` can come out. */
export function checkOf(name: string) {
  const needing =
    (state: SetUpCheck['state']) =>
    (detail: string, next: string): SetUpCheck => ({ name, state, detail, next });
  return {
    ok: (detail: string): SetUpCheck => ({ name, state: 'ok', detail, next: null }),
    off: needing('off'),
    problem: needing('problem'),
    unchecked: needing('unchecked'),
  };
}
