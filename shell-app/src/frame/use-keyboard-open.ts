import { useEffect, useState } from 'react';

/** More than a browser's own bars take, and less than any keyboard. */
const KEYBOARD_PX = 150;

/**
 * Whether an on-screen keyboard is open, which browsers do not say. It is taken to be if the visible part of the page
 * has shrunk while a field has the focus. Focus alone would not do: Android's Back closes the keyboard and keeps it.
 */
export function useKeyboardOpen(): boolean {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return undefined;
    const measure = () => ({ width: innerWidth, height: viewport.height * viewport.scale });
    let full = measure();
    const onResize = () => {
      const now = measure();
      const isTyping = document.activeElement?.matches(':read-write') ?? false;
      if (!isTyping || now.width !== full.width || now.height > full.height) full = now;
      setOpen(full.height - now.height > KEYBOARD_PX);
    };
    viewport.addEventListener('resize', onResize);
    return () => {
      viewport.removeEventListener('resize', onResize);
    };
  }, []);
  return isOpen;
}
