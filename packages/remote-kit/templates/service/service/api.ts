// The page imports this file too, so it holds nothing that needs Node.
import { defineRoute, idSchema, okSchema } from '@holdfast/contracts';
import * as z from 'zod';

export const MAX_LENGTH = 2000;

const noteSchema = z.object({
  /** The page chooses it, so that a note which is sent again after a lost answer is stored once. */
  id: idSchema,
  text: z
    .string()
    .min(1)
    .max(MAX_LENGTH)
    .refine((text) => !text.includes('\0'), 'It must be text'),
  isFlagged: z.boolean(),
});

export const routes = {
  listNotes: defineRoute({
    method: 'GET',
    path: '/api/{{service}}',
    owner: '{{service}}',
    summary: 'The caller’s notes, the newest first.',
    response: z.array(noteSchema),
  }),
  saveNote: defineRoute({
    method: 'POST',
    path: '/api/{{service}}',
    owner: '{{service}}',
    grows: true,
    summary: 'Store a note. One that is flagged raises an alert.',
    body: noteSchema,
    response: okSchema,
  }),
  deleteNote: defineRoute({
    method: 'DELETE',
    path: '/api/{{service}}/:id',
    owner: '{{service}}',
    summary: 'Delete a note, and clear its alert.',
    params: z.object({ id: idSchema }),
    response: okSchema,
  }),
};
