/** `12,345`. The product's text is English, so numbers do not follow the system's locale. */
export const formatNumber = (value: number): string => value.toLocaleString('en-US');

/** The form that agrees with `count`, without the number: `pluralForm(2, 'is', 'are')` is `are`. */
export const pluralForm = (count: number, one: string, many = `${one}s`): string => (count === 1 ? one : many);

/** A count and its noun: `1 item`, `1,200 items`. Give `many` where adding an s is wrong. */
export const plural = (count: number, one: string, many?: string): string =>
  `${formatNumber(count)} ${pluralForm(count, one, many)}`;
