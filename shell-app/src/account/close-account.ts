import { accountRoutes, type Api, safetyRoutes } from '@holdfast/contracts';
import { deleteEnrolment } from '../biometrics/enrolment.ts';
import { refreshAccount } from '../session/user.ts';
import { changeWithNewSession } from './session-change.ts';

export async function closeAccount(api: Api, password: string): Promise<void> {
  await changeWithNewSession(api, {
    password,
    ifSignedOut: { title: 'Your account is closed', description: 'Sign in to undo that, or to export your vault.' },
    send: () => api(safetyRoutes.closeAccount, {}),
    checkOutcome: () => api(accountRoutes.getUser, {}).then((user) => (user.eraseAt ? user : undefined)),
    unknownMessage:
      'The server did not answer, so your account may or may not be closed. If you are signed out when it is back, ' +
      'sign in to see.',
  });
  deleteEnrolment();
  await refreshAccount();
}
