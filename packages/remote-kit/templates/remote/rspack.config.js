import { remoteConfig } from '@holdfast/web-build';

export default remoteConfig({
  name: '{{name}}',
  requires: { platform: '^{{platform}}', ui: '^{{ui}}' },
  provides: [],
  modules: {
    MainPage: './src/pages/main-page.tsx',
    Summary: './src/widgets/summary.tsx',
  },
  routes: [{ path: '{{path}}', module: 'MainPage', title: '{{title}}' }],
  menu: [{ path: '{{path}}', label: '{{title}}', icon: 'book', order: 35, group: 'tools' }],
  widgets: [{ module: 'Summary', title: '{{title}}', order: 50 }],
});
