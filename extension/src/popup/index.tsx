import '@holdfast/ui/styles.css';
import { ThemeProvider } from '@holdfast/ui';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';

/** The toolbar's popup is for the tab beneath it. In a window of its own, the address names the tab. */
async function findTabId(): Promise<number> {
  const named = new URLSearchParams(location.search).get('tab');
  if (named !== null) return Number(named);
  const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
  return tab?.id ?? chrome.tabs.TAB_ID_NONE;
}

void findTabId().then((tabId) => {
  createRoot(document.getElementById('root') ?? document.body).render(
    <ThemeProvider nonce="">
      <App tabId={tabId} />
    </ThemeProvider>,
  );
});
