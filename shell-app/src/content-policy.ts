/** Fits antd into the page's content security policy. This must run before anything draws. */

export const styleNonce = document.querySelector<HTMLElement>('meta[name=style-nonce]')?.nonce ?? '';

export function installContentPolicy(): void {
  // antd writes its CSS through `innerHTML`. Text without `<` cannot make an element.
  window.trustedTypes?.createPolicy('default', { createHTML: (text) => (text.includes('<') ? null : text) });

  // antd forgets the nonce when it locks scrolling and when it measures the scrollbar.
  const create = document.createElement.bind(document) as (
    tag: string,
    options?: ElementCreationOptions,
  ) => HTMLElement;
  Object.assign(document, {
    createElement(tag: string, options?: ElementCreationOptions) {
      const element = create(tag, options);
      if (tag === 'style') element.nonce = styleNonce;
      return element;
    },
  });
}
