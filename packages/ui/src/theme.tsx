import { ConfigProvider, theme, type ThemeConfig } from 'antd';
import { type ReactNode, useMemo, useSyncExternalStore } from 'react';
import { useOneClick } from './one-click.ts';

const root = document.documentElement;

function onSchemeChange(notify: () => void) {
  const observer = new MutationObserver(notify);
  observer.observe(root, { attributeFilter: ['data-theme'] });
  return () => {
    observer.disconnect();
  };
}

function antdTheme(isDark: boolean): ThemeConfig {
  const style = getComputedStyle(root);
  const token = (name: string) => style.getPropertyValue(`--hf-${name}`).trim();
  const exact = {
    colorPrimary: token('accent'),
    colorLink: token('accent'),
    // antd's own lighter shades have too little contrast.
    colorLinkHover: token('text'),
    colorLinkActive: token('text'),
    colorInfo: token('accent'),
    colorError: token('danger'),
    colorWarning: token('warning'),
    colorSuccess: token('good'),
  };
  const derive = isDark ? theme.darkAlgorithm : theme.defaultAlgorithm;
  return {
    // The rules are in build/antd.css.js. Only the variables that they read are written at run time.
    zeroRuntime: true,
    // The dark algorithm dims the colours that it is given, and ours are already chosen for contrast.
    algorithm: (seed) => ({ ...derive(seed), ...exact }),
    token: {
      ...exact,
      colorPrimaryBg: token('accent-soft'),
      colorPrimaryBorder: token('accent'),
      colorErrorBg: token('danger-soft'),
      controlOutline: token('accent-soft'),
      colorText: token('text'),
      colorTextSecondary: token('muted'),
      colorTextDescription: token('muted'),
      colorTextPlaceholder: token('muted'),
      colorIcon: token('muted'),
      colorBgContainer: token('surface'),
      colorBgElevated: token('raised'),
      colorBorder: token('control-line'),
      colorBorderSecondary: token('line'),
      fontFamily: token('font'),
      borderRadius: 8,
      borderRadiusLG: 12,
      controlHeight: 38,
    },
    components: {
      Button: {
        fontWeight: 500,
        primaryColor: token('on-accent'),
        dangerColor: token('on-accent'),
        primaryShadow: 'none',
        defaultShadow: 'none',
        dangerShadow: 'none',
      },
      Segmented: {
        trackBg: token('sunken'),
        itemSelectedBg: token(isDark ? 'control-line' : 'surface'),
        itemHoverBg: 'transparent',
      },
      Slider: { trackBg: token('accent'), trackHoverBg: token('accent'), handleColor: token('accent') },
      Modal: { titleFontSize: 18 },
    },
  };
}

/** Gives antd the colours of the tokens, which follow `data-theme` on the root element. */
export function ThemeProvider({ nonce, children }: { nonce: string; children: ReactNode }) {
  useOneClick();
  const isDark = useSyncExternalStore(onSchemeChange, () => root.dataset.theme === 'dark');
  const config = useMemo(
    () => ({ theme: antdTheme(isDark), csp: { nonce }, wave: { disabled: true } }),
    [isDark, nonce],
  );
  return <ConfigProvider {...config}>{children}</ConfigProvider>;
}
