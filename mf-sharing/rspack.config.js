import { remoteConfig } from '@holdfast/web-build';

export default remoteConfig({
  name: 'mf-sharing',
  requires: { platform: '^1.7.0', ui: '^1.7.0' },
  provides: [],
  modules: {
    EmergencyPage: './src/pages/emergency-page.tsx',
    EmergencyVaultPage: './src/pages/emergency-vault-page.tsx',
    PeoplePage: './src/pages/people-page.tsx',
    SharedVaultsPage: './src/pages/shared-vaults-page.tsx',
    LinksPage: './src/pages/links-page.tsx',
    OpenLinkPage: './src/pages/open-link-page.tsx',
    SharingHelp: './src/help/sharing-help.tsx',
    EmergencyHelp: './src/help/emergency-help.tsx',
  },
  routes: [
    { path: '/emergency-access', module: 'EmergencyPage', title: 'Emergency access' },
    { path: '/emergency-access/:id', module: 'EmergencyVaultPage', title: 'Emergency access' },
    { path: '/shared-vaults', module: 'SharedVaultsPage', title: 'Shared Vaults' },
    { path: '/people', module: 'PeoplePage', title: 'People' },
    { path: '/links', module: 'LinksPage', title: 'Links' },
  ],
  publicPages: [{ path: '/link', module: 'OpenLinkPage', title: 'A private link' }],
  menu: [
    { path: '/shared-vaults', label: 'Shared Vaults', icon: 'folder', order: 11, group: 'sharing' },
    { path: '/people', label: 'People', icon: 'person', order: 12, group: 'sharing' },
    { path: '/links', label: 'Links', icon: 'link', order: 13, group: 'sharing' },
    { path: '/emergency-access', label: 'Emergency access', icon: 'handshake', order: 14, group: 'sharing' },
  ],
  widgets: [],
  help: [
    { tab: 'password-vault', module: 'SharingHelp', title: 'Help on sharing', order: 50 },
    { tab: 'recovery', module: 'EmergencyHelp', title: 'Help on emergency access', order: 40 },
  ],
  destinations: { emergencyAccess: '/emergency-access' },
});
