import { Button, Notice } from '@holdfast/ui';
import { Drawer } from '@holdfast/ui/overlays';
import { Outlet } from '@holdfast/ui/router';
import { useAtomValue } from 'jotai';
import { useState } from 'react';
import { BackupCodesHost } from '../account/backup-codes-host.tsx';
import { WeakPasswordNotice } from '../auth/weak-password-notice.tsx';
import { OfflineNotice } from '../offline/offline-notice.tsx';
import { loadRegistry, registryAtom } from '../remotes/registry.ts';
import { SecuringNotice } from '../secure/securing-notice.tsx';
import { EvictionNotice } from '../storage/eviction-notice.tsx';
import { VaultReport } from '../sync/vault-report.tsx';
import './frame.css';
import { Menu } from './menu.tsx';
import { TopBar } from './top-bar.tsx';

export function Frame() {
  const registry = useAtomValue(registryAtom);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const closeMenu = () => {
    setMenuOpen(false);
  };

  return (
    <div className="frame">
      <a className="frame-skip" href="#content">
        Skip to content
      </a>
      <aside className="frame-side frame-wide">
        <Menu />
      </aside>
      <Drawer
        open={isMenuOpen}
        onClose={closeMenu}
        placement="left"
        size={280}
        closable={false}
        destroyOnHidden
        aria-label="Menu"
        rootClassName="frame-drawer"
      >
        <Menu onNavigate={closeMenu} />
      </Drawer>
      <div className="frame-body">
        <TopBar
          onOpenMenu={() => {
            setMenuOpen(true);
          }}
        />
        <main id="content" className="frame-content" tabIndex={-1}>
          {registry.state === 'failed' && (
            <Notice
              tone="warning"
              title="Some pages are unavailable"
              action={<Button onClick={() => void loadRegistry()}>Retry</Button>}
            >
              The list of Holdfast’s pages could not be loaded. Your vault is not affected.
            </Notice>
          )}
          <OfflineNotice />
          <VaultReport />
          <SecuringNotice />
          <EvictionNotice />
          <BackupCodesHost />
          <WeakPasswordNotice />
          <Outlet />
        </main>
      </div>
    </div>
  );
}
