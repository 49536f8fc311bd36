import type { ActionOptions } from '@holdfast/platform';

/** `useAction`'s options for a dialog that saves one change. */
export const SAVE: ActionOptions = {
  fallback: 'The change could not be saved. Please try again.',
  errorToast: { title: 'Error' },
};

/** For controls where each press is an edit of its own, such as Restore on one row and then on the next. */
export const QUICK_EDIT: ActionOptions = { ...SAVE, concurrent: true };
