import { parse } from 'csv-parse/sync';
import { xlsxSheets } from '../../appliance/platform/sheets/read-xlsx.ts';
import { ok } from './client.ts';

/** A report's rows as plain values, with its count, figures and chart. */
export async function reportOf(user, name, query = '') {
  const table = await ok(user.get(`/reports/${name}?pageSize=1000&${query}`));
  return { ...table, rows: table.rows.map(({ values }) => values) };
}

/** Each line of its CSV, by column title. */
export const csvOf = async (user, name, query = '') =>
  parse(await ok(user.get(`/media/reports/${name}?${query}`)), {
    bom: true,
    delimiter: ';',
    columns: true,
  });

/** The same for its workbook, as the import reads it. */
export async function workbookOf(user, name, query = '') {
  const { bytes } = await user.get(`/media/reports/${name}?format=xlsx&${query}`);
  const { sheets, close } = await xlsxSheets(async function* () {
    yield bytes;
  }, ',');
  const rows = [];
  for await (const { cells } of sheets[0].rows()) rows.push(cells);
  await close();
  const [titles, ...lines] = rows;
  return lines.map((cells) =>
    Object.fromEntries(titles.map((title, index) => [title, cells[index] ?? ''])),
  );
}

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
