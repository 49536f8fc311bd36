/** A migration of every scan service. Once released it is never edited. */
export const markTimes = (schema: string) => [
  `alter table ${schema}.findings add column marked_at timestamptz`,
  `update ${schema}.findings set marked_at = date_trunc('milliseconds', resolved_at) where resolved_by = 'user'`,
];
