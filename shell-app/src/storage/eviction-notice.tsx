import { usePlatform, useWatched } from '@holdfast/platform';
import { Button, Notice } from '@holdfast/ui';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { isStoragePersistent } from './persistence.ts';

/** An ordinary save is sent well within this, and should not make the page jump. */
const GRACE_MS = 3000;

function Warning() {
  const { openExport } = usePlatform();
  const [isLate, setLate] = useState(false);
  const { data: isKept } = useQuery({ queryKey: ['storage-kept'], queryFn: isStoragePersistent, gcTime: 0 });
  useEffect(() => {
    const timer = setTimeout(setLate, GRACE_MS, true);
    return () => {
      clearTimeout(timer);
    };
  }, []);
  if (!isLate || isKept !== false) return null;
  return (
    <Notice
      tone="warning"
      title="This browser may delete your unsent changes"
      action={<Button onClick={openExport}>Save a copy</Button>}
    >
      It has not agreed to keep Holdfast’s data, and may clear it when space is short or after a week without a visit.
      Come back online soon, or export your vault.
    </Notice>
  );
}

export function EvictionNotice() {
  return useWatched(usePlatform().syncStatus).unsent > 0 ? <Warning /> : null;
}
