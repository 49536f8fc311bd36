/**
 * Prints the CSS of every antd component that this package uses, at build time, so that no page has to generate it.
 * The rules name colours and sizes only by variable, and so serve both themes. A component that is missing here has no style.
 */
import { createRequire } from 'node:module';

// antd loads the CommonJS builds under Node, and the style cache must be the one that it sees.
const require = createRequire(import.meta.url);
const { createCache, extractStyle, StyleProvider } = require('@ant-design/cssinjs');
const { createElement } = require('react');
const { renderToString } = require('react-dom/server');

/** @param {string} name */
const antd = (name) => require(`antd/lib/${name}`).default;

const child = createElement('span');
const components = [
  createElement(antd('button')),
  createElement(antd('input')),
  createElement(antd('input').TextArea),
  createElement(antd('tabs')),
  createElement(antd('drawer')),
  createElement(antd('dropdown'), null, child),
  createElement(antd('modal')),
  createElement(antd('tooltip'), null, child),
  createElement(antd('popover'), null, child),
  createElement(antd('checkbox')),
  createElement(antd('segmented'), { options: [] }),
  createElement(antd('select')),
  createElement(antd('slider')),
  createElement(antd('switch')),
  // What a Select shows when it has no options, and a Drawer while it is `loading`.
  createElement(antd('empty')),
  createElement(antd('skeleton')),
];

const cache = createCache();
renderToString(
  createElement(StyleProvider, { cache }, createElement(antd('config-provider'), { theme: {} }, ...components)),
);
// The last rule is an index for hydration, which no page does.
process.stdout.write(
  extractStyle(cache, { plain: true, types: 'style' }).replace(/\.data-ant-cssinjs-cache-path\{.*$/, ''),
);
