import { remoteConfig } from '@holdfast/web-build';

export default remoteConfig({
  name: 'mf-vault',
  requires: { platform: '^1.5.0', ui: '^1.5.0' },
  provides: ['edit', 'generator', 'health', 'password-lookup'],
  modules: {
    VaultPage: './src/pages/vault-page.tsx',
    TrashPage: './src/pages/trash-page.tsx',
    ImportPage: './src/pages/import-page.tsx',
    RecoveryPage: './src/pages/recovery-page.tsx',
    RecentPasswords: './src/widgets/recent-passwords.tsx',
    GeneratorPage: './src/pages/generator-page.tsx',
    GeneratorBanner: './src/widgets/generator-banner.tsx',
    HealthPage: './src/pages/health-page.tsx',
    HealthSummary: './src/widgets/health-summary.tsx',
  },
  routes: [
    { path: '/vault', module: 'VaultPage', title: 'Password Vault' },
    { path: '/vault/edit/:id', module: 'VaultPage', title: 'Password Vault' },
    { path: '/vault/trash', module: 'TrashPage', title: 'Trash' },
    { path: '/vault/import', module: 'ImportPage', title: 'Import', feature: 'edit' },
    { path: '/generator', module: 'GeneratorPage', title: 'Password Generator', feature: 'generator' },
    {
      path: '/recovery',
      module: 'RecoveryPage',
      title: 'Password Recovery',
      feature: 'password-lookup',
      fullWidth: true,
    },
    { path: '/health', module: 'HealthPage', title: 'Password Health', feature: 'health' },
  ],
  menu: [
    { path: '/vault', label: 'Password Vault', icon: 'key', order: 10, group: 'vault', shortLabel: 'Vault' },
    {
      path: '/generator',
      label: 'Password Generator',
      icon: 'wand',
      order: 20,
      group: 'tools',
      shortLabel: 'Generator',
    },
    { path: '/recovery', label: 'Password Recovery', icon: 'life-buoy', order: 30, group: 'tools' },
    { path: '/health', label: 'Password Health', icon: 'heart', order: 45, group: 'security' },
  ],
  widgets: [
    { module: 'GeneratorBanner', title: 'Password Generator', order: 5, feature: 'generator' },
    { module: 'HealthSummary', title: 'Password Health Summary', order: 10, feature: 'health' },
    { module: 'RecentPasswords', title: 'Recent Passwords', order: 30 },
  ],
});
