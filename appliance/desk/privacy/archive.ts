import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { iso } from '../../platform/clock.ts';
import { sql, Sql } from '../../platform/db/sql.ts';
import { contacts, type ContactRow } from '../contacts/tables.ts';
import type { Desk } from '../desk.ts';
import { messages } from '../messages/tables.ts';
import { groupMessagesOf } from './groups.ts';
import {
  holdingsOf,
  holdingsOfMessages,
  messagesOf,
  personalTables,
  type AnyTable,
  type Holding,
} from './holdings.ts';

type Row = Record<string, unknown>;

/** Ours, and of no use to the person. */
const INTERNAL = ['tenant_id', 'sort_name', 'extra_terms', 'file_reference', 'list_order'];

/** What people typed is never taken for JSON, whatever it looks like. */
const JSON_COLUMNS = ['extra_info', 'extras', 'reactions', 'failure', 'variables'];

function readable(column: string, value: unknown): unknown {
  if (column.endsWith('_at') && typeof value === 'number') return iso(value);
  return JSON_COLUMNS.includes(column) && typeof value === 'string' && /^[[{]/.test(value)
    ? JSON.parse(value)
    : value;
}

/** The key's end keeps apart two files of one name. */
function pathOf(key: string, row: Row): string {
  const name = row['file_name'] ?? ('picture_file_key' in row ? 'picture.jpg' : row['name']);
  return `files/${key.slice(-12)}-${typeof name === 'string' ? name.replace(/[\\/:*?"<>|]/g, '_') : 'file'}`;
}

/** A ZIP with `data.json`, which has the person's rows under the name of each table, and their files. */
export async function archiveOf(desk: Desk, { id, tenant_id }: ContactRow): Promise<Readable> {
  const { db, files } = desk;
  const tables = await personalTables(desk);
  const direct = [
    { table: contacts, where: sql`id = ${id}` },
    ...holdingsOf(tables, tenant_id, [id]),
  ];
  const paths = new Map<string, string>();

  async function* said(): AsyncGenerator<number[]> {
    yield* messagesOf(db, [id]);
    yield* await groupMessagesOf(db, id);
  }

  async function* holdingsIn(table: AnyTable): AsyncGenerator<Holding> {
    const own = direct.filter((holding) => holding.table === table);
    yield* own;
    if (own.length > 0) return;
    for await (const ids of said())
      yield* holdingsOfMessages([table], tenant_id, ids).filter(
        (holding) => holding.table === table,
      );
  }

  function present({ secrets = [], files: fileColumns = [] }: AnyTable, row: Row): string {
    const shown = Object.entries(row)
      .filter(([column, value]) => value !== null && ![...INTERNAL, ...secrets].includes(column))
      .map(([column, value]) => {
        if (!fileColumns.includes(column) || typeof value !== 'string')
          return [column, readable(column, value)];
        paths.set(value, pathOf(value, row));
        return [column.replace(/_key$/, ''), paths.get(value)];
      });
    return JSON.stringify(Object.fromEntries(shown));
  }

  async function* data(): AsyncGenerator<string> {
    yield `{\n"exported_at": "${iso(desk.clock.now())}"`;
    for (const table of new Set([contacts, messages, ...tables])) {
      const key = table.key ?? ['id'];
      const seen = new Set<string>();
      for await (const { where } of holdingsIn(table)) {
        const order = table === messages ? 'sent_at, id' : key.join();
        for (const row of await db.all<Row>(
          sql`select * from ${new Sql(table.name)} where ${where} order by ${new Sql(order)}`,
        )) {
          const identity = JSON.stringify(key.map((column) => row[column]));
          if (seen.has(identity)) continue;
          yield `${seen.size === 0 ? `,\n"${table.name}": [` : ','}\n  ${present(table, row)}`;
          seen.add(identity);
        }
      }
      if (seen.size > 0) yield '\n]';
    }
    yield '\n}\n';
  }

  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const fail = (error: Error) => output.destroy(error);
  let reading = Readable.from(data(), { objectMode: false });
  zip.on('error', fail);
  output.on('close', () => reading.destroy());
  // Only the rows tell which files there are.
  reading.on('error', fail).on('end', () => {
    for (const [key, path] of paths) {
      zip.addReadStreamLazy(path, { compress: false }, (give) => {
        files.store.read(key).then((content) => {
          reading = content ?? Readable.from([]);
          give(null, reading.on('error', fail));
        }, fail);
      });
    }
    zip.end();
  });
  zip.addReadStream(reading, 'data.json');
  return output;
}
