export function openTab(url: string): void {
  void chrome.tabs.create({ url });
}
