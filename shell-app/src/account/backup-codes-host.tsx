import { factorRoutes } from '@holdfast/contracts';
import { usePlatform } from '@holdfast/platform';
import { Notice } from '@holdfast/ui';
import { useQuery } from '@tanstack/react-query';
import { useAtom } from 'jotai';
import { useEffect } from 'react';
import { BackupCodesDialog } from './backup-codes-dialog.tsx';
import { NewCodesButton } from './new-codes-button.tsx';
import { clearUnsavedCodes, hasUnsavedCodes, shownCodesAtom, UNSAVED_CODES_QUERY_KEY } from './unsaved-codes.ts';

/** Shows new backup codes on whichever page the user is, or offers others if they never arrived. */
export function BackupCodesHost() {
  const { api, user } = usePlatform();
  const [codes, setCodes] = useAtom(shownCodesAtom);
  const { data: hasUnsaved } = useQuery({
    queryKey: UNSAVED_CODES_QUERY_KEY,
    queryFn: async () => hasUnsavedCodes(user.id) && (await api(factorRoutes.listFactors, {})).factors.length > 0,
  });
  // Locking unmounts this component, and the codes must not outlive it.
  useEffect(
    () => () => {
      setCodes(null);
    },
    [setCodes],
  );

  function confirmSaved() {
    clearUnsavedCodes();
    setCodes(null);
  }

  if (codes) return <BackupCodesDialog codes={codes} onClose={confirmSaved} />;
  if (!hasUnsaved || !hasUnsavedCodes(user.id)) return null;
  return (
    <Notice tone="warning" title="Save your backup codes" action={<NewCodesButton>Get backup codes</NewCodesButton>}>
      Your second factor is on, but you may not have seen its latest codes. They get you in if you lose it.
    </Notice>
  );
}
