import { useEffect, useState } from 'react';
import { call, type CallArguments, type CallInput, type CallResult } from '../messaging/call.ts';
import { onNews, type Topic } from '../messaging/news.ts';
import type { Calls } from '../background/calls.ts';

interface CallState<Result> {
  data?: Result;
  error?: Error;
  isLoading: boolean;
}

/** Asks the background now, and again on news of `topic`. The last answer stays while the next is on its way. */
export function useCall<Name extends keyof Calls>(name: Name, input: CallInput<Name>, topic?: Topic) {
  const [state, setState] = useState<CallState<CallResult<Name>>>({ isLoading: true });
  const inputJson = JSON.stringify([input]);

  useEffect(() => {
    let latest = 0;
    function load(): void {
      const turn = (latest += 1);
      const settle = (next: Omit<CallState<CallResult<Name>>, 'isLoading'>) => {
        if (turn === latest) setState({ ...next, isLoading: false });
      };
      call(name, ...(JSON.parse(inputJson) as CallArguments<Name>)).then(
        (data) => {
          settle({ data });
        },
        (error: unknown) => {
          settle({ error: error as Error });
        },
      );
    }
    load();
    const stop = topic && onNews(topic, load);
    return () => {
      latest = -1;
      stop?.();
    };
  }, [name, inputJson, topic]);

  return state;
}
