import type { ItemSummary } from '@holdfast/vault-core/items';
import { format } from 'date-fns';

export function formatTime(time: string | null | undefined): string {
  return time ? format(time, 'MMM dd, yyyy HH:mm') : 'N/A';
}

export function nameOf({ siteName, isReadable }: Pick<ItemSummary, 'siteName' | 'isReadable'>): string {
  if (!isReadable) return 'Unreadable record';
  return siteName.trim() === '' ? 'Untitled' : siteName;
}

export function formatCount(count: number): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? 'item' : 'items'}`;
}
