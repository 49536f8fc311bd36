import { Button, Notice } from '@holdfast/ui';
import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, useState } from 'react';
import { isOfflineKeyMissing, OFFLINE_QUERY_KEY } from './key-upkeep.ts';

const RECHECK_MS = 2000;

const TurnOnOfflineDialog = lazy(async () => ({ default: (await import('./turn-on-dialog.tsx')).TurnOnOfflineDialog }));

/** Otherwise the user would find out only when the server is away, and it is too late. */
export function MissingOfflineKeyNotice({ userId }: { userId: string }) {
  const [isAsking, setAsking] = useState(false);
  const { data: isMissing } = useQuery({
    queryKey: [OFFLINE_QUERY_KEY, 'missing'],
    queryFn: () => isOfflineKeyMissing(userId),
    // Another tab may put it right, or turn it off.
    refetchInterval: ({ state }) => state.data === true && RECHECK_MS,
  });
  return (
    <>
      {isMissing && (
        <Notice
          tone="warning"
          title="Offline unlock is not ready"
          action={
            <Button
              onClick={() => {
                setAsking(true);
              }}
            >
              Finish setting up
            </Button>
          }
        >
          Setting it up was interrupted, so this browser cannot open your vault while the server is away.
        </Notice>
      )}
      {isAsking && (
        <Suspense>
          <TurnOnOfflineDialog
            onClose={() => {
              setAsking(false);
            }}
          />
        </Suspense>
      )}
    </>
  );
}
