import { remoteConfig } from '@holdfast/web-build';

export default remoteConfig({
  name: 'mf-vault',
  requires: { platform: '^1.0.0', ui: '^1.0.0' },
  provides: ['edit'],
  modules: {
    VaultPage: './src/pages/vault-page.tsx',
    TrashPage: './src/pages/trash-page.tsx',
    RecentPasswords: './src/pages/recent-passwords.tsx',
  },
  routes: [
    { path: '/vault', module: 'VaultPage', title: 'Password Vault' },
    { path: '/vault/edit/:id', module: 'VaultPage', title: 'Password Vault' },
    { path: '/vault/trash', module: 'TrashPage', title: 'Trash' },
  ],
  menu: [{ path: '/vault', label: 'Password Vault', icon: 'key', order: 10 }],
  widgets: [{ module: 'RecentPasswords', title: 'Recent Passwords', order: 30 }],
});
