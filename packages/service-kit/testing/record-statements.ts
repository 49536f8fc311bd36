import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';

/** The text of every statement that this process sends to either kind of database while `work` runs. */
export async function statementsDuring(work) {
  const texts = [];
  const drivers = [pg.Client.prototype, PGlite.prototype].map((driver) => ({ driver, query: driver.query }));
  for (const { driver, query } of drivers) {
    driver.query = function (statement, ...rest) {
      texts.push((statement.text ?? statement).trim());
      return query.call(this, statement, ...rest);
    };
  }
  try {
    await work();
    return texts;
  } finally {
    for (const { driver, query } of drivers) driver.query = query;
  }
}
