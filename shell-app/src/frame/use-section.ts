import { useLocation } from '@holdfast/ui/router';

export const sectionOf = (address: string): string => address.split(/[/?]/)[1] ?? '';

/** The first part of the address, which stays the same while an item or an editor opens over a list. */
export const useSection = (): string => sectionOf(useLocation().pathname);
