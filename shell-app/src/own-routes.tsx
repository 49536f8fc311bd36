import type { RESERVED_PATH_SEGMENTS } from '@holdfast/contracts';
import { Route } from '@holdfast/ui/router';
import type { ComponentType } from 'react';
import { LazyModule } from './remotes/lazy-module.tsx';
import { Titled } from './titled.tsx';

/** A page of the shell's own, whose code loads when it is opened. */
export interface OwnPage {
  /** Under a section that no remote may take. */
  path: `/${(typeof RESERVED_PATH_SEGMENTS)[number]}${'' | `/${string}`}`;
  title: string;
  load: () => Promise<{ default: ComponentType }>;
  fullWidth?: true;
}

export function routesOf(pages: readonly OwnPage[]) {
  return pages.map(({ path, title, load }) => (
    <Route
      key={path}
      path={path}
      element={
        <Titled title={title}>
          <LazyModule id={path} title={title} load={load} />
        </Titled>
      }
    />
  ));
}
