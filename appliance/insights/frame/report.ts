import type { TenantRow } from '../../accounts/tenants/tenants.ts';
import type { FeatureName } from '../../contract/features.ts';
import type { Permission } from '../../contract/permissions.ts';
import type * as api from '../../contract/reports.ts';
import type { Language } from '../../contract/tenants.ts';
import type { Actor } from '../../platform/actor.ts';
import type { Database } from '../../platform/db/database.ts';

/** A report's texts are here and not in the browser, because its files need them too. */
export type Words = Record<Language, string>;
export const words = (pt: string, en: string, es: string): Words => ({ pt, en, es });

/** Who is looking. */
export interface Viewing {
  db: Database;
  viewer: Actor;
  tenant: TenantRow;
  language: Language;
  now: number;
}

/** What they asked for, checked. A list that the report does not take, or that was not given, is empty. */
export interface Asked extends Viewing, api.Lists {
  days: api.Days;
  /** The days' first instant, and the first one after them. */
  from: number;
  to: number;
  search: string;
}

export interface Column<Row> {
  title: Words;
  /** A `phone` is left out for whoever may not see numbers. An `instant` is given in epoch milliseconds. */
  type: api.ValueType;
  value(row: Row, asked: Asked): api.Value | Words | undefined;
  /** The screen that the cell opens. */
  link?(row: Row, asked: Asked): string | null;
}

export const column = <Row>(
  title: Words,
  type: api.ValueType,
  value: Column<Row>['value'],
  link?: Column<Row>['link'],
): Column<Row> => ({ title, type, value, link });

export interface Filter extends Omit<api.ListFilter, 'title' | 'options'> {
  title: Words;
  /** Fixed options are checked. Those that are read are not: an unknown id finds nothing. */
  options:
    | Record<string, Words>
    | ((viewing: Viewing) => Promise<{ id: number | string; name: string }[]>);
}

export interface Rows<Row> {
  count(): Promise<number>;
  page(offset: number, limit: number): Promise<Row[]>;
  /** All of them, a few at a time. */
  pages(): AsyncIterable<Row[]>;
}

export interface Overview {
  figures?: api.Figure[];
  chart?: api.Chart;
}

export interface Report<Row = unknown> {
  /** In its addresses, and its files' names. */
  name: string;
  /** Its screen, if that is not `/relatorios/{name}`. It must end in the name. */
  path?: string;
  group: api.ReportEntry['group'];
  title: Words;
  description: Words;
  /** Without one, everyone who is signed in may open it. */
  permission?: Permission;
  feature?: FeatureName;
  period?: 'recent' | 'optional';
  search?: Words;
  filters: Filter[];
  columns: Record<string, Column<Row>>;
  rows(asked: Asked): Rows<Row> | Promise<Rows<Row>>;
  /** Of all the rows, and not only a page. */
  overview?(asked: Asked): Promise<Overview>;
}

export const defineReport = <Row>(report: Report<Row>): Report => report;
