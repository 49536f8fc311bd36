import { remoteConfig } from '@holdfast/web-build';

export default remoteConfig({
  name: 'mf-security-center',
  requires: { platform: '^1.7.0', ui: '^1.7.0' },
  provides: ['antivirus', 'vpn', 'dark-web', 'backups', 'recommendations'],
  modules: {
    AlertsPage: './src/pages/alerts-page.tsx',
    AlertsWidget: './src/widgets/alerts-widget.tsx',
    SecurityCenterPage: './src/pages/security-center-page.tsx',
    RecommendationsWidget: './src/widgets/recommendations-widget.tsx',
    DarkWebHelp: './src/help/dark-web-help.tsx',
    ProtectionHelp: './src/help/protection-help.tsx',
  },
  hasWorker: true,
  routes: [
    { path: '/alerts', module: 'AlertsPage', title: 'Security Alerts' },
    { path: '/security-center', module: 'SecurityCenterPage', title: 'Security Center' },
  ],
  menu: [
    { path: '/alerts', label: 'Security Alerts', icon: 'bell', order: 50, group: 'security' },
    { path: '/security-center', label: 'Security Center', icon: 'shield', order: 70, group: 'security' },
  ],
  widgets: [
    { module: 'AlertsWidget', title: 'Security Alerts', order: 20 },
    { module: 'RecommendationsWidget', title: 'Recommendations', order: 25, feature: 'recommendations' },
  ],
  help: [
    { tab: 'security', module: 'DarkWebHelp', title: 'Help on dark web monitoring', order: 30 },
    { tab: 'security', module: 'ProtectionHelp', title: 'Help on the Security Center', order: 60 },
  ],
  destinations: {
    alerts: '/alerts',
    cloudExports: '/security-center?tab=ransomware',
    restoreCloudExport: '/security-center?tab=ransomware&restore=:id',
  },
  scanData: [
    { path: '/api/dark-web/data', label: 'Items monitored on the dark web' },
    { path: '/api/antivirus/data', label: 'File scans' },
    { path: '/api/vpn/data', label: 'VPN devices, whose files stop working' },
  ],
});
