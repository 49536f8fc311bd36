import { listen } from './listen.ts';
import { focusedElement } from './shadow-roots.ts';

let loading: Promise<unknown> | undefined;

/** It fails in a page that was open when the extension was updated or removed, and then nothing more happens there. */
export function loadForms(): Promise<unknown> {
  return (loading ??= (async () => import(/* webpackChunkName: "forms" */ './forms/index.ts'))().catch(
    () => undefined,
  ));
}

/** Nothing watches the page for changes: a field that appears later is found when it gets the focus. */
export function loadFormsWhenNeeded(): void {
  listen('focusin', () => {
    if (!loading && focusedElement()?.matches('input, select, textarea')) void loadForms();
  });
  addEventListener('DOMContentLoaded', () => {
    if (document.querySelector('input[type=password], input[autocomplete~=username]')) void loadForms();
  });
}
