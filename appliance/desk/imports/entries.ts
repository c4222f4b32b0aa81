import { contactFlags, contactLimits, type ExtraField } from '../../contract/contacts.ts';
import { foldLine } from '../../contract/folding.ts';
import { importLimits } from '../../contract/imports.ts';
import { limits } from '../../contract/limits.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import type { SheetRow } from '../../platform/sheets/sheet.ts';
import { FLAG_COLUMNS } from '../contacts/flags.ts';
import type { ContactRow } from '../contacts/tables.ts';
import { tags } from '../tags/tables.ts';
import {
  Fault,
  readCell,
  readCents,
  readDocument,
  readEmail,
  readFlag,
  readPhone,
} from './cells.ts';
import type { Field } from './headers.ts';
import type { Layout } from './layout.ts';

/** A row, understood. What its cells left blank is not here, since a blank erases nothing. */
export interface Entry {
  /** Null only with an `id`. */
  number: string | null;
  id?: number;
  columns: Partial<ContactRow> & { name: string };
  extras: ExtraField[];
  tags: string[];
  walletId?: number;
  laneId?: number;
}

/** What cells may name, under folded names. Null is a name that two share. */
export interface Directory {
  country: string;
  users: Map<string, number | null>;
  lanes: Map<string, number | null>;
  /** Whether each is active. Those that the file brings are added as it is read. */
  tags: Map<string, boolean>;
}

function byName(records: { id: number; name: string }[]): Map<string, number | null> {
  const found = new Map<string, number | null>();
  for (const { id, name } of records)
    found.set(foldLine(name), found.has(foldLine(name)) ? null : id);
  return found;
}

export async function directoryOf(
  db: Reader,
  { id, country }: { id: number; country: string },
  board: number,
): Promise<Directory> {
  const users = await db.all<{ id: number; name: string; email: string }>(
    sql`select id, name, email from users where tenant_id = ${id} and deleted_at is null`,
  );
  const lanes = await db.all<{ id: number; name: string }>(
    sql`select id, name from lanes where tenant_id = ${id} and coalesce(user_id, 0) = ${board}`,
  );
  return {
    country,
    users: byName([...users, ...users.map((user) => ({ id: user.id, name: user.email }))]),
    lanes: byName(lanes),
    tags: new Map((await db.table(tags, id)).map((tag) => [foldLine(tag.name), tag.is_active])),
  };
}

function within(most: number, text: string): string {
  if (text.length > most) throw new Fault('too-long', text);
  return text;
}

function find(known: Map<string, number | null>, fault: 'wallet' | 'lane', name: string): number {
  const id = known.get(foldLine(name));
  if (!id) throw new Fault(fault, name);
  return id;
}

const onOneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

function readTags(text: string, known: Directory['tags']): string[] {
  // A tag's own name may have a comma, and an export then puts each on its line.
  const parts = known.has(foldLine(text))
    ? [text]
    : text.split(text.includes('\n') ? '\n' : /[,;|]/);
  const names = parts.map((part) => within(limits.nameLength, onOneLine(part))).filter(Boolean);
  if (names.length > limits.tagsPerContact) throw new Fault('too-many', text);
  for (const name of names.filter((each) => !known.has(foldLine(each)))) {
    if (known.size >= importLimits.tags) throw new Fault('tag', name);
    known.set(foldLine(name), true);
  }
  return names;
}

/** A separator too many shifts the cells, and a stray quotation mark swallows the rows below. */
function requireAligned({ sheet: { separator }, headers, targets }: Layout, { cells }: SheetRow) {
  if (!separator) return;
  const spillsOver = cells.slice(headers.length).some((cell) => cell.trim());
  const swallows = cells.some((cell, at) => {
    const lines = cell.split('\n');
    if (lines.length === 1 || !cell.includes(separator)) return false;
    return (
      targets[at] === 'name' ||
      lines
        .slice(1)
        .some(
          (line) =>
            line.split(separator).length === headers.length &&
            /\d{4}-?\d{4}/.test(line) &&
            cell.includes('"'),
        )
    );
  });
  if (spillsOver || swallows) throw new Fault('misaligned');
}

function understand(layout: Layout, directory: Directory, row: SheetRow): Entry {
  requireAligned(layout, row);
  const given: Partial<Record<Field, string>> = {};
  const extras: ExtraField[] = [];
  for (const [at, target] of layout.targets.entries()) {
    const value = target === 'skip' ? '' : readCell(row.cells[at] ?? '');
    if (!value || target === 'skip') continue;
    if (target === 'extra')
      extras.push({
        name: layout.extraNames[at] ?? '',
        value: within(contactLimits.extraFields.value, value),
      });
    else given[target] = value;
  }
  if (extras.length > contactLimits.extraFields.count) throw new Fault('too-many');

  const id = (!given.number && /^\d{1,15}$/.test(given.id ?? '') && Number(given.id)) || undefined;
  const number = id ? null : readPhone(given.number ?? '', given.areaCode ?? '', directory.country);
  const name = within(limits.nameLength, onOneLine(`${given.name ?? ''} ${given.surname ?? ''}`));
  if (!name) throw new Fault('no-name');
  // Question marks are what a program writes for letters that its encoding lacks.
  if (/\p{L}\?+\p{L}/u.test(name)) throw new Fault('damaged-text', name);

  const columns: Entry['columns'] = { name };
  if (given.email) columns.email = readEmail(given.email);
  if (given.document) columns.document = readDocument(given.document);
  if (given.description)
    columns.description = within(contactLimits.descriptionLength, given.description);
  if (given.deal) columns.deal_cents = readCents(given.deal);
  for (const flag of contactFlags)
    if (given[flag]) columns[FLAG_COLUMNS[flag]] = readFlag(given[flag]);
  return {
    number,
    id,
    columns,
    extras,
    walletId: given.wallet ? find(directory.users, 'wallet', given.wallet) : undefined,
    laneId: given.lane ? find(directory.lanes, 'lane', given.lane) : undefined,
    tags: given.tags ? readTags(given.tags, directory.tags) : [],
  };
}

export function readEntry(layout: Layout, directory: Directory, row: SheetRow): Entry | Fault {
  try {
    return understand(layout, directory, row);
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}
