/** Parsers of arguments and options, for commander. No refusal repeats the value, which may be a misplaced secret. */
import { serviceNameSchema } from '@holdfast/contracts';
import type * as z from 'zod';
import { UsageError } from './usage-error.ts';

export const oneOf =
  <Choice extends string>(name: string, choices: readonly Choice[]) =>
  (text: string): Choice => {
    const choice = choices.find((each) => each === text.toLowerCase());
    if (choice) return choice;
    throw new UsageError(`${name} must be one of: ${choices.join(', ')}.`);
  };

export const wholeNumber =
  (name: string, min: number, max: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new UsageError(`${name} must be a whole number from ${min} to ${max}.`);
  };

export const matching =
  (rule: RegExp | z.ZodType, refusal: string) =>
  (text: string): string => {
    if (rule instanceof RegExp ? rule.test(text) : rule.safeParse(text).success) return text;
    throw new UsageError(refusal);
  };

export const parseServiceName = matching(serviceNameSchema, 'That is not the name of a service, such as notes.');

/** As an unset variable in a script would leave it. */
export const notEmpty = (name: string) => matching(/./s, `${name} is empty.`);

/** For an option or an argument that may be given more than once. */
export const repeated =
  (parse = (text: string) => text) =>
  (text: string, earlier: string[] = []): string[] => [...earlier, parse(text)];
