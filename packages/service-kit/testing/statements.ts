import { currentRequestId } from '../src/request-id.ts';
import { statementName } from '../src/database/prepared.ts';

/**
 * Lists every statement that this process sends to a database until `stop`, `begin` and `commit` among them. A
 * `summary` is its first word and its first table or function.
 */
export async function recordStatements(database) {
  const connections = await database
    .schema('public')
    .getExecutor()
    .provideConnection(async (connection) => Object.getPrototypeOf(connection));
  const { executeQuery } = connections;
  const statements = [];
  connections.executeQuery = function (query) {
    const text = query.sql.trim().replaceAll('"', '');
    const summary = [/^\w+/.exec(text)[0], /(?:from |into |update |select )\w+\.(\w+)/.exec(text)?.[1]]
      .join(' ')
      .trim();
    statements.push({
      text,
      summary,
      requestId: currentRequestId(),
      isPrepared: statementName(query.sql) !== undefined,
    });
    return executeQuery.call(this, query);
  };
  return { statements, stop: () => void Object.assign(connections, { executeQuery }) };
}
