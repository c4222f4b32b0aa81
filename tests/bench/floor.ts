// What a rate is compared with: a bare hapi route with a token check and one indexed query of 30 rows.
import { createHmac } from 'node:crypto';
import { join } from 'node:path';
import { promisify } from 'node:util';
import Hapi from '@hapi/hapi';
import pg from 'pg';
import sqlite3 from 'sqlite3';

const { BALCAO_HOME, BALCAO_DATABASE_URL } = process.env;
const text = `select id, status, contact_id, queue_id, user_id, last_message, updated_at from tickets
  where tenant_id = 1 and status = 'open' order by list_order desc, id desc limit 30`;

function connect() {
  if (BALCAO_DATABASE_URL) {
    const pool = new pg.Pool({ connectionString: BALCAO_DATABASE_URL });
    return async () => (await pool.query({ name: 'floor', text })).rows;
  }
  const db = new sqlite3.Database(join(BALCAO_HOME, 'balcao.sqlite'), sqlite3.OPEN_READONLY);
  const statement = db.prepare(text);
  return () => promisify(statement.all.bind(statement))();
}

const read = connect();
const server = Hapi.server({ host: '127.0.0.1' });
server.route({
  method: 'GET',
  path: '/',
  handler: ({ headers }) =>
    createHmac('sha256', 'key').update(headers.authorization).digest() && read(),
});
await server.start();
process.send(server.info.uri);
