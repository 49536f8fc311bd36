import type { IndexedItem } from '@holdfast/vault-core';

/** Marks a login that holds a suggested password until the site has taken it. Without the tag it is like any other. */
export const STAND_IN_TAG = 'Suggested password';

export const isStandIn = ({ tags }: Pick<IndexedItem, 'tags'>): boolean => tags?.includes(STAND_IN_TAG) ?? false;
