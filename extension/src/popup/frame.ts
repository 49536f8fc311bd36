import '@holdfast/ui/styles.css';
import './frame.css';

/** The tab that the address names. The background adds it when it opens the popup in a window. */
const namedTab = new URLSearchParams(location.search).get('tab');

/** Sets the size and the colours, before anything is drawn. */
export function paintFrame(): void {
  const { dataset } = document.documentElement;
  const darkSystem = matchMedia('(prefers-color-scheme: dark)');
  const paint = () => {
    dataset.theme = darkSystem.matches ? 'dark' : 'light';
  };
  dataset.shape = namedTab === null ? 'toolbar' : 'window';
  // The address may also have been opened in a tab by hand.
  void chrome.tabs.getCurrent().then((tab) => tab && (dataset.shape = 'window'));
  darkSystem.addEventListener('change', paint);
  paint();
}

/** The toolbar's popup is for the tab beneath it. */
export async function findTabId(): Promise<number> {
  if (namedTab !== null) return Number(namedTab);
  const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
  return tab?.id ?? chrome.tabs.TAB_ID_NONE;
}
