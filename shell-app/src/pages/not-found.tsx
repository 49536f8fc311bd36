import { EmptyState } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';
import { Compass } from 'lucide-react';
import { Titled } from '../titled.tsx';

export function NotFound() {
  return (
    <Titled title="Page Not Found">
      <EmptyState icon={<Compass />} action={<Link to="/">Back to Dashboard</Link>}>
        <h1>404 Page Not Found</h1>
        <p className="hf-muted">There is no page at this address. It may have been mistyped.</p>
      </EmptyState>
    </Titled>
  );
}
