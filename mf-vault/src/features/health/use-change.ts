import { generatePassword } from '@holdfast/passwords/generate';
import { useAction, usePlatform } from '@holdfast/platform';
import { useEffect, useRef, useState } from 'react';
import { isSameChange, type PasswordChange } from './change-rules.ts';

/** One item's change. All that matters is in the vault, and this only notices when something else changes it. */
export function useChange(live: PasswordChange) {
  const { health } = usePlatform();
  const { run } = useAction({
    fallback: 'Failed to update password. Please try again.',
    errorToast: { title: 'Error' },
  });
  const [shown, setShown] = useState(live);
  const [own, setOwn] = useState<string[]>([]);
  const [isEnding, setEnding] = useState(false);
  // `live` shows a save only a moment after it is made.
  const lastSave = useRef<Promise<string>>(undefined);

  const isSame = isSameChange(shown, live, own);
  if (isSame && live !== shown) setShown(live);

  // From then on the vault has the last word, as History can bring back one that was tried earlier.
  useEffect(() => {
    if (own.length > 0 && shown.newPassword === own.at(-1)) lastSave.current = undefined;
  }, [shown, own]);

  function propose(password: string): Promise<string> {
    setOwn((earlier) => [...earlier, password]);
    lastSave.current = health.proposePassword(shown, password).then(() => password);
    lastSave.current.catch(() => (lastSave.current = undefined));
    return lastSave.current;
  }

  /** Resolves only once the new password is in the vault. If there is none yet, it makes one. */
  const savedPassword = async () => lastSave.current ?? shown.newPassword ?? propose(generatePassword());

  /** The passwords stay on screen until `then` has left the page. */
  function end(how: 'confirmChange' | 'undoChange', then: () => Promise<void> | void) {
    setEnding(true);
    void run(() => health[how](shown).then(then), {
      onError() {
        setEnding(false);
      },
    });
  }

  return {
    change: shown,
    isChangedElsewhere: !isSame && !isEnding,
    isEnding,
    propose,
    savedPassword,
    begin: () => void run(savedPassword),
    end,
  };
}
