export function Home({ tabId }: { tabId: number }) {
  return <main data-tab={tabId} />;
}
