import { remoteConfig } from '@holdfast/web-build';

export default remoteConfig({
  name: 'mf-email-health',
  requires: { platform: '^1.7.0', ui: '^1.7.0' },
  provides: ['email-health'],
  modules: {
    EmailHealthPage: './src/pages/email-health-page.tsx',
    EmailHealthHelp: './src/help/email-health-help.tsx',
  },
  routes: [
    {
      path: '/email-health',
      module: 'EmailHealthPage',
      title: 'Email Password Health',
      feature: 'email-health',
      purpose: 'Check the passwords of your email accounts, through which the others can be reset.',
    },
  ],
  menu: [
    {
      path: '/email-health',
      label: 'Email Password Health',
      icon: 'mail',
      order: 75,
      group: 'security',
      feature: 'email-health',
    },
  ],
  widgets: [],
  help: [{ tab: 'security', module: 'EmailHealthHelp', title: 'Help on email accounts', order: 40 }],
  scanData: [{ path: '/api/email-health/data', label: 'Email accounts' }],
  loginServices: [{ name: 'email-health', path: '/api/email-health/logins', feature: 'email-health' }],
});
