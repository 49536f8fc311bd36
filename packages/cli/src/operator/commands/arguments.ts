import { Argument, Option } from '@commander-js/extra-typings';
import { idSchema } from '@holdfast/contracts';
import { matching, wholeNumber } from '../../shared/parsers.ts';

/** `listing` is the command that shows such IDs. */
export const parseId = (listing: string) =>
  matching(idSchema, `That is not one of the IDs that "holdfast ${listing}" shows.`);

export const idArgument = (listing: string) =>
  new Argument('<id>', `Its ID, as "holdfast ${listing}" shows it`).argParser(parseId(listing));

export const pageOption = () =>
  new Option('--page <n>', 'The page of the list').argParser(wholeNumber('--page', 1, 999_999)).default(1);
