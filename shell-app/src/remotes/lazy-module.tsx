import { HoldfastError } from '@holdfast/contracts';
import { errorMessage } from '@holdfast/platform';
import { Button, EmptyState, Loading, Notice } from '@holdfast/ui';
import { useQuery } from '@tanstack/react-query';
import { Unplug } from 'lucide-react';
import { Component, type ComponentType, type ReactNode, Suspense } from 'react';
import { CODE_QUERY_KEY, queryClient } from '../query-client.ts';

const TIMEOUT_MS = 15_000;

interface Props {
  id: string;
  title: string;
  load: () => Promise<{ default: ComponentType }>;
  /** For a part that the screen can do without. It shows nothing while it loads, and only a button if it fails. */
  isMinor?: boolean;
  /** For one of several parts of a page. If it fails, it leaves only a notice among them. */
  isPart?: boolean;
}

function withTimeout<Result>(loading: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, TIMEOUT_MS, new HoldfastError('timed-out', 'It took too long to load.'));
    loading.then(resolve, reject).finally(() => {
      clearTimeout(timer);
    });
  });
}

const codeQuery = ({ id, load }: Omit<Props, 'title'>) => ({
  queryKey: [CODE_QUERY_KEY, id],
  queryFn: async () => ({ View: (await withTimeout(load())).default }),
  gcTime: Infinity,
});

/** Never rejects. What fails here is tried again where it is shown. */
export const preloadModule = (part: Omit<Props, 'title'>) => queryClient.query(codeQuery(part)).catch(() => undefined);

type Naming = Pick<Props, 'title' | 'isMinor' | 'isPart'>;

function Unavailable({ title, isMinor, isPart, reason, onRetry }: Naming & { reason: string; onRetry: () => void }) {
  if (isMinor) {
    return (
      <Button type="link" size="small" onClick={onRetry}>
        Reload {title}
      </Button>
    );
  }
  if (isPart) {
    return (
      <Notice tone="neutral" title={`${title} is unavailable`} action={<Button onClick={onRetry}>Retry</Button>}>
        {reason}
      </Notice>
    );
  }
  return (
    <div role="alert">
      <EmptyState icon={<Unplug />} action={<Button onClick={onRetry}>Retry</Button>}>
        <h2>{title} is unavailable</h2>
        <p className="hf-muted">{reason} Your vault is not affected.</p>
      </EmptyState>
    </div>
  );
}

class Boundary extends Component<Naming & { children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override render() {
    const { children, ...naming } = this.props;
    if (!this.state.hasFailed) return children;
    const retry = () => {
      this.setState({ hasFailed: false });
    };
    return <Unavailable {...naming} reason="It stopped with an error." onRetry={retry} />;
  }
}

/** Code that arrives later, with a loading state, time-out, error boundary and retry of its own. */
export function LazyModule({ id, load, ...naming }: Props) {
  const part = useQuery(codeQuery({ id, load }));
  const loading = naming.isMinor ? null : <Loading label={`Loading ${naming.title}…`} />;
  if (part.data) {
    return (
      <Boundary key={id} {...naming}>
        <Suspense fallback={loading}>
          <part.data.View />
        </Suspense>
      </Boundary>
    );
  }
  if (!part.isError || part.isFetching) return loading;
  const reason = errorMessage(part.error, 'It could not be downloaded, or arrived damaged or altered.');
  return <Unavailable {...naming} reason={reason} onRetry={() => void part.refetch()} />;
}
