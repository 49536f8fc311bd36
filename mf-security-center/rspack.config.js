import { remoteConfig } from '@holdfast/web-build';

export default remoteConfig({
  name: 'mf-security-center',
  requires: { platform: '^1.0.0', ui: '^1.0.0' },
  provides: [],
  modules: { AlertsPage: './src/alerts-page.tsx', AlertsWidget: './src/alerts-widget.tsx' },
  routes: [{ path: '/alerts', module: 'AlertsPage', title: 'Security Alerts' }],
  menu: [{ path: '/alerts', label: 'Security Alerts', icon: 'bell', order: 50 }],
  widgets: [{ module: 'AlertsWidget', title: 'Security Alerts', order: 20 }],
});
