import {
  type Api,
  HoldfastError,
  LIMITS,
  type ManagedUser,
  type OperatorAction,
  userRoutes,
} from '@holdfast/contracts';
import { ask } from '../../shared/prompt.ts';
import { printable } from '../../shared/terminal.ts';

interface Wording {
  /** An action with a warning is confirmed first. */
  warning?: string;
  done: string | ((user: ManagedUser) => string);
  /** For when there was nothing to do. */
  already?: string;
}

const day = ({ eraseAt }: ManagedUser) => eraseAt?.slice(0, 10);

/** Each message follows the username. */
const WORDING: Record<OperatorAction, Wording> = {
  'sign-out': {
    warning: 'would be signed out on every device, and have to set up scheduled runs again.',
    done: 'is signed out on every device.',
    already: 'was not signed in anywhere.',
  },
  suspend: { done: 'is suspended. "holdfast users unsuspend" lifts that.', already: 'was suspended already.' },
  unsuspend: { done: 'is no longer suspended.', already: 'was not suspended.' },
  delete: {
    warning: `would be closed, and erased with their vault and backups within ${LIMITS.erasureDays} days.`,
    done: (user) => `is closed, and will be erased on ${day(user)}. Until then, "holdfast users undelete" undoes that.`,
    already: 'was deleted already.',
  },
  undelete: {
    done: (user) =>
      user.eraseAt ? `had closed the account too, and may now reopen it until ${day(user)}.` : 'is open again.',
    already: 'was not deleted by you.',
  },
  erase: {
    warning: 'would be erased at once, with their vault and backups, and no email. Nobody can undo that.',
    done: 'is being erased. Locked backups leave the storage as their locks end.',
  },
  'remove-second-factor': {
    warning: 'would lose every second factor and backup code. Be sure that it is they who ask.',
    done: 'now signs in with the master password alone.',
    already: 'has no second factor.',
  },
};

async function confirm(warning: string): Promise<void> {
  if (!process.stdin.isTTY) throw new HoldfastError('unconfirmed', `${warning} To go ahead, add --yes.`);
  console.error(printable(warning));
  const answer = await ask('Type yes to go ahead').catch(() => '');
  if (!/^y(es)?$/i.test(answer.trim())) throw new HoldfastError('unconfirmed', 'Nothing was changed.');
}

export async function applyUserAction(
  api: Api,
  { id, username }: ManagedUser,
  act: OperatorAction,
  isConfirmed: boolean,
) {
  const { warning, done, already } = WORDING[act];
  if (warning && !isConfirmed) await confirm(`${username} ${warning}`);
  const { user, changed } = await api(userRoutes.actOnUser, { params: { id }, body: { act } });
  const outcome = typeof done === 'string' ? done : done(user);
  console.log(printable(`${username} ${changed ? outcome : already}`));
}
