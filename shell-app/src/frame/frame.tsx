import { Button, Notice } from '@holdfast/ui';
import { Drawer } from '@holdfast/ui/overlays';
import { Outlet, useLocation } from '@holdfast/ui/router';
import { useAtomValue } from 'jotai';
import { useState } from 'react';
import { BackupCodesHost } from '../account/backup-codes-host.tsx';
import { WeakPasswordNotice } from '../auth/weak-password-notice.tsx';
import { BiometricOffer } from '../biometrics/offer.tsx';
import { DraftNotices } from '../drafts/draft-notices.tsx';
import { EmergencyNotices } from '../emergency/emergency-notices.tsx';
import { OfflineNotice } from '../offline/offline-notice.tsx';
import { PreviewNotices } from '../previews/preview-notices.tsx';
import { loadRegistry, registryAtom } from '../remotes/registry.ts';
import { SecuringNotice } from '../secure/securing-notice.tsx';
import { EvictionNotice } from '../storage/eviction-notice.tsx';
import { VaultReport } from '../sync/vault-report.tsx';
import { BottomBar } from './bottom-bar.tsx';
import './frame.css';
import { DrawerMenu, SideMenu } from './menu.tsx';
import { ScrollReset } from './scroll-reset.tsx';
import { TopBar } from './top-bar.tsx';

export function Frame() {
  const registry = useAtomValue(registryAtom);
  const { key: visit } = useLocation();
  // Any navigation closes the drawer, whether by a link of ours, a remote's or Back.
  const [openedAt, setOpenedAt] = useState<string>();
  if (openedAt !== undefined && openedAt !== visit) setOpenedAt(undefined);
  const closeMenu = () => {
    setOpenedAt(undefined);
  };
  const isMenuOpen = openedAt === visit;

  return (
    <div className="frame">
      <a className="frame-skip" href="#content">
        Skip to content
      </a>
      <aside className="frame-side frame-wide">
        <SideMenu />
      </aside>
      <Drawer
        open={isMenuOpen}
        onClose={closeMenu}
        placement="left"
        size={300}
        closable={false}
        destroyOnHidden
        aria-label="Menu"
        rootClassName="frame-drawer"
      >
        <DrawerMenu onClose={closeMenu} />
      </Drawer>
      <div className="frame-body">
        <TopBar />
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
          <PreviewNotices />
          <EmergencyNotices />
          <OfflineNotice />
          <VaultReport />
          <SecuringNotice />
          <EvictionNotice />
          <BackupCodesHost />
          <WeakPasswordNotice />
          <BiometricOffer />
          <DraftNotices />
          <ScrollReset />
          <Outlet />
        </main>
      </div>
      <BottomBar
        isMenuOpen={isMenuOpen}
        onOpenMenu={() => {
          setOpenedAt(visit);
        }}
      />
    </div>
  );
}
