import type { Suspicion } from '@holdfast/contracts';
import { formatNumber, plural } from '@holdfast/humanize';

export function describeSuspicion({ kind, files, of }: Suspicion): string {
  const what = { renamed: 'renamed to one new extension', rewritten: 'rewritten as noise', gone: 'gone or unreadable' }[
    kind
  ];
  return `${formatNumber(files)} of ${plural(of, 'file was', 'files were')} ${what}.`;
}
