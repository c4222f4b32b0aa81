import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { PageNumber, repeated, Search, type RecordKind } from './fields.ts';
import { MEDIA_PATH } from './files.ts';
import { Language } from './tenants.ts';

/** `docs/reports.md` lists them. */
export const reportLimits = {
  rowsPerPage: 50,
  printedRows: 1000,
  /** A worksheet holds little more. */
  workbookRows: 1_000_000,
  defaultDays: 30,
  /** Over a longer period, a chart has a point for each month. */
  chartedDays: 120,
} as const;

/** Zero stands for having none, as in tickets without a queue. */
export const NONE = 0;

const idsOrNone = (record: RecordKind) =>
  repeated(z.coerce.number<number>().int().min(NONE).meta({ 'x-record': record }));

const Day = z.iso.date().regex(/^(19[7-9]|2[01]\d)\d/, 'Must be from 1970 to 2199');
const Choices = repeated(z.string().max(60));

/** Days in the company's time zone, both included. */
export const Days = z.object({ startDate: Day, endDate: Day });
export type Days = z.infer<typeof Days>;

export const TicketLists = z.object({
  userIds: idsOrNone('user'),
  queueIds: idsOrNone('queue'),
  whatsappIds: idsOrNone('channel'),
});

/** A row must match one item of each list that is given. What a choice means is up to each report. */
const Lists = TicketLists.extend({
  tagIds: idsOrNone('tag'),
  laneIds: idsOrNone('lane'),
  followUpIds: idsOrNone('followUp'),
  states: Choices,
  status: Choices,
  kind: Choices,
  source: Choices,
  score: Choices,
  hour: Choices,
  clock: Choices,
});
export type Lists = z.infer<typeof Lists>;
export const ListName = Lists.keyof();
export type ListName = z.infer<typeof ListName>;

export const ReportQuery = z
  .object({ ...Days.shape, ...Lists.shape, searchParam: Search, language: Language })
  .partial();
export type ReportQuery = z.infer<typeof ReportQuery>;

/** A `duration` is in seconds, `money` in cents, a `percent` from 0 to 1, an `instant` in ISO 8601, and `audio` a recording's address. */
export const ValueType = z.enum([
  'text',
  'prose',
  'phone',
  'number',
  'decimal',
  'percent',
  'money',
  'duration',
  'instant',
  'audio',
]);
export type ValueType = z.infer<typeof ValueType>;

export const Value = z.union([z.string(), z.number(), z.null()]);
export type Value = z.infer<typeof Value>;

export const Figure = z.object({ title: z.string(), type: ValueType, value: Value });
export type Figure = z.infer<typeof Figure>;

export const Tone = z.enum(['waiting', 'bad']);
export type Tone = z.infer<typeof Tone>;

export const Chart = z.object({
  title: z.string(),
  /** What each point is. Over time its label is `14`, `2027-03-01` or `2027-03`. */
  step: z.enum(['hour', 'day', 'month', 'category']),
  series: z.array(z.string()),
  /** One for each of the series, so that a failure has the same colour in every chart. */
  tones: z.array(Tone.nullable()).optional(),
  /** What the categories are shares of. */
  total: z.number().optional(),
  /** Each has a value for each of the series. */
  points: z.array(z.object({ label: z.string(), values: z.array(z.number()) })),
});
export type Chart = z.infer<typeof Chart>;

export const reportGroups = ['service', 'contacts', 'sending', 'company'] as const;

export const ReportEntry = z.object({
  name: z.string(),
  /** Its screen. */
  path: z.string(),
  group: z.enum(reportGroups),
  title: z.string(),
  description: z.string(),
});
export type ReportEntry = z.infer<typeof ReportEntry>;

export const ListFilter = z.object({
  name: ListName,
  title: z.string(),
  options: z.array(z.object({ value: z.string(), label: z.string() })),
  /** With `one`, the first option holds unless another is given. With `some`, at least one must be. */
  takes: z.enum(['any', 'one', 'some']),
});
export type ListFilter = z.infer<typeof ListFilter>;

export const ReportForm = ReportEntry.extend({
  /** Without dates, `recent` covers the last 30 days and `optional` all time. */
  period: z.enum(['recent', 'optional']).nullable(),
  /** The label of `searchParam`, if the report takes it. */
  search: z.string().nullable(),
  filters: z.array(ListFilter),
  today: z.iso.date(),
});
export type ReportForm = z.infer<typeof ReportForm>;

export const ReportTable = z.object({
  columns: z.array(z.object({ key: z.string(), title: z.string(), type: ValueType })),
  /** Values, and the screens that some of them open, by their column's key. */
  rows: z.array(
    z.object({ values: z.record(z.string(), Value), links: z.record(z.string(), z.string()) }),
  ),
  count: z.number(),
  hasMore: z.boolean(),
  figures: z.array(Figure),
  chart: Chart.nullable(),
  timeZone: z.string(),
});
export type ReportTable = z.infer<typeof ReportTable>;

const params = z.object({ name: z.string().max(80).meta({ example: 'protocolos' }) });
const inLanguage = ReportQuery.pick({ language: true });

export const listReports = endpoint({
  method: 'GET',
  path: '/reports',
  summary: 'The reports that the caller may open',
  access: 'signed-in',
  query: inLanguage,
  reply: z.object({ reports: z.array(ReportEntry) }),
});

export const getReportForm = endpoint({
  method: 'GET',
  path: '/reports/{name}/filters',
  summary: 'The filters that a report takes, with their options',
  access: 'signed-in',
  params,
  query: inLanguage,
  reply: ReportForm,
});

export const getReport = endpoint({
  method: 'GET',
  path: '/reports/{name}',
  summary: "A page of a report's rows, with the figures and the chart of all of them",
  access: 'signed-in',
  params,
  query: ReportQuery.extend({
    pageNumber: PageNumber,
    pageSize: z.coerce
      .number<number>()
      .int()
      .min(1)
      .max(reportLimits.printedRows)
      .default(reportLimits.rowsPerPage),
  }),
  reply: ReportTable,
});

export const exportReport = endpoint({
  method: 'GET',
  path: `${MEDIA_PATH}/reports/{name}`,
  summary:
    "All of a report's rows, as CSV or xlsx. Takes the download cookie as well as the access token",
  access: 'panel.view',
  params,
  query: ReportQuery.extend({ format: z.enum(['csv', 'xlsx']).default('csv') }),
  reply: 'application/octet-stream',
});
