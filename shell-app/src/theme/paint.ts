/**
 * Keeps `data-theme`, which the tokens and antd follow, in step with the choice, the system and the printer.
 * Returns what to call when the choice changes.
 */
export function paintTheme(chosen: () => 'system' | 'light' | 'dark'): () => void {
  const [darkSystem, paper] = [matchMedia('(prefers-color-scheme: dark)'), matchMedia('print')];
  let isPrinting = false;

  function paint(): void {
    const isDark = chosen() === 'system' ? darkSystem.matches : chosen() === 'dark';
    document.documentElement.dataset.theme = isDark && !isPrinting && !paper.matches ? 'dark' : 'light';
  }

  for (const media of [darkSystem, paper]) media.addEventListener('change', paint);
  // antd's colours are set by script, and not every browser reports the print medium in time for that.
  for (const type of ['beforeprint', 'afterprint']) {
    addEventListener(type, () => {
      isPrinting = type === 'beforeprint';
      paint();
    });
  }
  paint();
  return paint;
}
