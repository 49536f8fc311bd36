import { remoteConfig } from '@holdfast/web-build';

export default remoteConfig({
  name: 'mf-social',
  requires: { platform: '^1.7.0', ui: '^1.7.0' },
  provides: ['social'],
  modules: { SocialPage: './src/pages/social-page.tsx', SocialHelp: './src/help/social-help.tsx' },
  hasWorker: true,
  routes: [
    {
      path: '/social-media',
      module: 'SocialPage',
      title: 'Social Media Security',
      feature: 'social',
      purpose: 'Review how well each of your social media accounts is protected.',
    },
  ],
  menu: [{ path: '/social-media', label: 'Social Media Security', icon: 'people', order: 80, group: 'security' }],
  widgets: [],
  help: [{ tab: 'security', module: 'SocialHelp', title: 'Help on social media accounts', order: 50 }],
  scanData: [{ path: '/api/social-media/data', label: 'Social media accounts' }],
  loginServices: [{ name: 'social', path: '/api/social-media/logins', feature: 'social' }],
});
