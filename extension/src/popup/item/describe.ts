import type { ItemSummary } from '@holdfast/vault-core/items';

export const nameOf = ({ siteName, isReadable }: ItemSummary): string =>
  isReadable ? siteName.trim() || 'Untitled' : 'Unreadable record';

export const isFillable = ({ type, isReadable }: ItemSummary): boolean =>
  isReadable && ['login', 'card', 'identity'].includes(type);
