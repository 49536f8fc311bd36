import { Button, EmptyState } from '@holdfast/ui';
import { createBrowserRouter, RouterProvider } from '@holdfast/ui/router';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const reload = (
  <Button
    onClick={() => {
      location.reload();
    }}
  >
    Reload
  </Button>
);

const crashed = (
  <main className="shell-centre">
    <EmptyState icon={<TriangleAlert />} action={reload}>
      <h1>Holdfast could not show this page</h1>
    </EmptyState>
  </main>
);

/** Call it once. Only a data router lets a form ask before it is left, so the app is the one route of such a router. */
export function withRouter(app: ReactNode): ReactNode {
  return <RouterProvider router={createBrowserRouter([{ path: '*', element: app, errorElement: crashed }])} />;
}
