const filledValues = new WeakMap<Element, string>();

export function noteFilled(field: Element & { value: string }): void {
  filledValues.set(field, field.value);
}

/** Whether the field still holds what the extension put there. */
export const wasFilled = (field: Element & { value: string }): boolean => filledValues.get(field) === field.value;
