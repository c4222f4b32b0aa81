import type * as api from '../../contract/reports.ts';
import { dayIn, iso } from '../../platform/clock.ts';
import type { Asked, Column, Filter, Report, Viewing } from './report.ts';

export const pathOf = ({ name, path }: Pick<Report, 'name' | 'path'>) =>
  path ?? `/relatorios/${name}`;

export const presentEntry = (report: Report, { language }: Viewing): api.ReportEntry => ({
  name: report.name,
  path: pathOf(report),
  group: report.group,
  title: report.title[language],
  description: report.description[language],
});

async function presentFilter(
  { name, title, takes, options }: Filter,
  viewing: Viewing,
): Promise<api.ListFilter> {
  const { language } = viewing;
  return {
    name,
    takes,
    title: title[language],
    options:
      typeof options === 'function'
        ? (await options(viewing)).map((each) => ({ value: String(each.id), label: each.name }))
        : Object.entries(options).map(([value, label]) => ({ value, label: label[language] })),
  };
}

export const presentForm = async (report: Report, viewing: Viewing): Promise<api.ReportForm> => ({
  ...presentEntry(report, viewing),
  period: report.period ?? null,
  search: report.search?.[viewing.language] ?? null,
  filters: await Promise.all(report.filters.map((filter) => presentFilter(filter, viewing))),
  today: dayIn(viewing.tenant.time_zone, viewing.now),
});

export const columnsOf = (report: Report, { viewer }: Viewing) =>
  Object.entries(report.columns)
    .map(([key, column]) => ({ ...column, key }))
    .filter(({ type }) => type !== 'phone' || viewer.permissions.has('contacts.numbers'));

export function valueIn<Row>(column: Column<Row>, row: Row, asked: Asked): api.Value {
  const value = column.value(row, asked) ?? null;
  return value !== null && typeof value === 'object' ? value[asked.language] : value;
}

export async function presentTable(
  report: Report,
  asked: Asked,
  { pageNumber, pageSize }: { pageNumber: number; pageSize: number },
): Promise<api.ReportTable> {
  const source = await report.rows(asked);
  // One after the other, to leave readers for the desk.
  const rows = await source.page((pageNumber - 1) * pageSize, pageSize);
  const count = await source.count();
  const overview = await report.overview?.(asked);

  const columns = columnsOf(report, asked);
  return {
    columns: columns.map(({ key, title, type }) => ({ key, type, title: title[asked.language] })),
    rows: rows.map((row) => {
      const shown: api.ReportTable['rows'][number] = { values: {}, links: {} };
      for (const column of columns) {
        const [value, link] = [valueIn(column, row, asked), column.link?.(row, asked)];
        shown.values[column.key] =
          column.type === 'instant' && typeof value === 'number' ? iso(value) : value;
        if (link) shown.links[column.key] = link;
      }
      return shown;
    }),
    count,
    hasMore: pageNumber * pageSize < count,
    figures: overview?.figures ?? [],
    chart: overview?.chart ?? null,
    timeZone: asked.tenant.time_zone,
  };
}
