export const EVERYTHING = { necessary: true, functional: true, analytics: true, marketing: true };
/** The page's background, which is a token, and the text of a button, which is antd's. */
export const LIGHT = ['rgb(245, 247, 247)', 'rgb(21, 35, 37)'];
export const title = (page) => page.getByRole('heading', { level: 1 });
export const banner = (page) => page.getByRole('region', { name: 'Cookie consent' });
export const footer = (page) => page.getByRole('contentinfo');
export const tab = (scope, name) => scope.getByRole('tab', { name, exact: true });
export const stored = (page, key) => page.evaluate((name) => localStorage.getItem(name), key);
export const consentOf = async (page) => JSON.parse(await stored(page, 'cookie-consent'));
export const chooseTheme = (page, name) => page.getByRole('radiogroup', { name: 'Theme' }).getByText(name).click();
