import { checkOf } from '@holdfast/service-kit';
import type { AccountContext } from './context.ts';
import { verifySecret } from './credentials/opaque-server.ts';

export function addChecks({ check, db, secrets, payments }: AccountContext): void {
  check(async () => {
    const [{ problem, unchecked }, file] = [checkOf('The server’s secret'), secrets.pathOf('opaque-secret')];
    return (await verifySecret(db, secrets)) === 'right'
      ? unchecked(
          `It is in place, at ${file}. Whether you have a copy cannot be seen from here.`,
          'Keep one, apart from the dumps.',
        )
      : problem(
          `${file} has gone or changed since the start.`,
          'Put it back: no password works after the next start without it.',
        );
  });
  check(() => {
    const { ok, off } = checkOf('Payments');
    if (!payments) return off('Every plan is free.', 'To charge for plans, set HOLDFAST_CASH_APP_HANDLE.');
    return ok(`They go to ${payments.handle}, and plans start ${payments.held ? 'once you confirm' : 'at once'}.`);
  });
}
