// First, so that the shared styles come before each screen's own.
import { findTabId, paintFrame } from './frame.ts';
import { ThemeProvider } from '@holdfast/ui';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';

paintFrame();
void findTabId().then((tabId) => {
  createRoot(document.getElementById('root') ?? document.body).render(
    <ThemeProvider nonce="">
      <App tabId={tabId} />
    </ThemeProvider>,
  );
});
