export const REFERENCE_CODE_LENGTH = 8;

export function formatOrderReference(code: string): string {
  return `HF-${code.slice(0, 4)}-${code.slice(4)}`;
}

/** Every reference that a text could be naming, whatever its case, spacing and prefix. */
export function findOrderReferences(text: string): string[] {
  const squeezed = text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '');
  const codes = Array.from({ length: squeezed.length - REFERENCE_CODE_LENGTH + 1 }, (_, start) =>
    squeezed.slice(start, start + REFERENCE_CODE_LENGTH),
  );
  return [...new Set(codes)].map(formatOrderReference);
}
