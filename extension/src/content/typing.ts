import { TYPED_LENGTH } from '../messaging/typed-text.ts';

export type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'altKey' | 'metaKey' | 'isComposing'>;

/**
 * The end of what the user has typed or pasted. Keys alone would miss an IME or a keyboard on the screen, and edits
 * alone a page that draws a field of its own, so it follows both and counts each character once.
 */
export function createTyping() {
  let text = '';
  /** What the key that is down has done to the text, which its edit must not do again. */
  let byKey: { added: string } | 'deleted' | undefined;
  /** An IME sends its whole word again with each key. */
  let composed = '';

  function replaceEnd(old: string, added: string): void {
    text = (text.slice(0, Math.max(text.length - old.length, 0)) + added).slice(-TYPED_LENGTH.max);
  }

  return {
    text: () => text,

    press({ key, ctrlKey, altKey, metaKey, isComposing }: KeyPress): void {
      byKey = undefined;
      if (isComposing) return;
      composed = '';
      if (key === 'Backspace') {
        text = text.slice(0, -1);
        byKey = 'deleted';
        // Windows reports AltGr, which types characters such as `@`, as Ctrl and Alt together.
      } else if (/^.$/u.test(key) && !metaKey && (!ctrlKey || altKey)) {
        replaceEnd('', key);
        byKey = { added: key };
      }
    },

    release(): void {
      byKey = undefined;
    },

    edit(inputType: string, data: string): void {
      const counted = typeof byKey === 'object' ? byKey.added : '';
      if (inputType === 'deleteContentBackward' && byKey !== 'deleted') text = text.slice(0, -1);
      else if (inputType === 'insertText') replaceEnd(counted, data);
      else if (inputType === 'insertCompositionText') {
        replaceEnd(composed + counted, data);
        composed = data;
      } else if (inputType === 'insertFromDrop') replaceEnd('', data.trim());
      byKey = undefined;
    },

    beginWord(): void {
      composed = '';
    },

    paste(data: string): void {
      replaceEnd('', data.trim());
    },
  };
}
