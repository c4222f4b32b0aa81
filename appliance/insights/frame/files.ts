import { setTimeout as pause } from 'node:timers/promises';
import type { ResponseToolkit } from '@hapi/hapi';
import { invalidInput } from '../../contract/errors.ts';
import { reportLimits, type Value, type ValueType } from '../../contract/reports.ts';
import { writePhone } from '../../desk/imports/export.ts';
import { DAY, SECOND } from '../../platform/clock.ts';
import { sendCsv } from '../../platform/sheets/write-csv.ts';
import { sendXlsx, type CellFormat } from '../../platform/sheets/write-xlsx.ts';
import { wallClock } from '../days.ts';
import { columnsOf, valueIn } from './present.ts';
import type { Asked, Report, Rows } from './report.ts';

/** Where a workbook's count of days reaches 1970. */
const EPOCH_DAY = 25_569;

/** A page can also be slow because the client is. */
const LONGEST_REST = 50;

const twoDigits = (value: number) => String(Math.floor(value)).padStart(2, '0');

const decimal = (value: number, { language }: Asked) =>
  value.toFixed(2).replace('.', language === 'en' ? '.' : ',');

function moment(instant: number, { tenant, language }: Asked): string {
  const clock = wallClock(tenant.time_zone, instant).toISOString();
  const day = clock.slice(0, 10);
  return `${language === 'en' ? day : day.split('-').reverse().join('/')} ${clock.slice(11, 16)}`;
}

function duration(value: number): string {
  const seconds = Math.round(value);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(twoDigits).join(':');
}

/** How a number of each type is written: as text that a spreadsheet understands, and in a workbook. */
interface Writing {
  format: CellFormat;
  width: number;
  text?: (value: number, asked: Asked) => string;
  cell?: (value: number, asked: Asked) => number;
}

const WRITINGS: Record<Exclude<ValueType, 'audio'>, Writing> = {
  text: { format: 'text', width: 22 },
  prose: { format: 'text', width: 60 },
  phone: { format: 'text', width: 19 },
  number: { format: 'number', width: 12 },
  decimal: { format: 'decimal', width: 12, text: decimal },
  percent: {
    format: 'percent',
    width: 12,
    text: (value, asked) => `${decimal(value * 100, asked)}%`,
  },
  money: {
    format: 'decimal',
    width: 14,
    text: (cents, asked) => decimal(cents / 100, asked),
    cell: (cents) => cents / 100,
  },
  duration: {
    format: 'duration',
    width: 12,
    text: duration,
    cell: (seconds) => (Math.round(seconds) * SECOND) / DAY,
  },
  instant: {
    format: 'moment',
    width: 17,
    text: moment,
    cell: (instant, { tenant }) => wallClock(tenant.time_zone, instant).getTime() / DAY + EPOCH_DAY,
  },
};

/** Rests as long as each page took, so that an export leaves half of the process to the desk. */
async function* unhurried<Page>(pages: AsyncIterable<Page>): AsyncGenerator<Page> {
  let started = performance.now();
  for await (const page of pages) {
    yield page;
    await pause(Math.min(performance.now() - started, LONGEST_REST));
    started = performance.now();
  }
}

export async function requireFit(rows: Rows<unknown>): Promise<void> {
  if ((await rows.count()) <= reportLimits.workbookRows) return;
  const message = `A workbook takes ${reportLimits.workbookRows} rows; narrow the filters or use csv`;
  throw invalidInput([{ path: 'format', code: 'too_big', message }]);
}

export function sendReport(
  h: ResponseToolkit,
  { report, asked, rows }: { report: Report; asked: Asked; rows: Rows<unknown> },
  format: 'csv' | 'xlsx',
) {
  const { language, days, tenant } = asked;
  const columns = columnsOf(report, asked).flatMap(({ type, ...column }) =>
    type === 'audio' ? [] : [{ ...column, type }],
  );
  const dates = report.period === 'recent' ? `_${days.startDate}_${days.endDate}` : '';
  const name = `${report.name}${dates}.${format}`;

  async function* pages<Cell>(write: (value: Value, writing: Writing) => Cell, first?: Cell[]) {
    if (first) yield [first];
    for await (const page of unhurried(rows.pages()))
      yield page.map((row) =>
        columns.map((column) => {
          const value = valueIn(column, row, asked);
          const isPhone = column.type === 'phone' && typeof value === 'string';
          return write(isPhone ? writePhone(value, tenant) : value, WRITINGS[column.type]);
        }),
      );
  }

  if (format === 'csv') {
    const asText = (value: Value, { text = String }: Writing) =>
      typeof value === 'number' ? text(value, asked) : (value ?? '');
    return sendCsv(
      h,
      name,
      pages(
        asText,
        columns.map(({ title }) => title[language]),
      ),
    );
  }
  return sendXlsx(h, name, {
    title: report.title[language],
    columns: columns.map(({ title, type }) => ({
      title: title[language],
      format: WRITINGS[type].format,
      width: Math.max(WRITINGS[type].width, title[language].length + 2),
    })),
    pages: pages((value, { cell }) =>
      typeof value === 'number' && cell ? cell(value, asked) : value,
    ),
  });
}
