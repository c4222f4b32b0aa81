import { invalidInput } from '../../contract/errors.ts';
import { limits } from '../../contract/limits.ts';
import { ListName, type Lists, type ReportQuery } from '../../contract/reports.ts';
import { dayIn } from '../../platform/clock.ts';
import { ALL_TIME, daysOf, instantsOf } from '../days.ts';
import type { Asked, Filter, Report, Viewing } from './report.ts';

const refuse = (path: string, code: string, message: string) =>
  invalidInput([{ path, code, message }]);

function chosenIn({ name, options, takes }: Filter, query: ReportQuery): (string | number)[] {
  const given = query[name] ?? [];
  if (takes === 'some' && given.length === 0)
    throw refuse(name, 'too_small', 'Choose at least one');
  if (takes === 'one' && given.length > 1) throw refuse(name, 'too_big', 'Choose only one');
  if (typeof options === 'function') return given;
  const known = Object.keys(options);
  if (given.some((value) => !known.includes(String(value))))
    throw refuse(name, 'invalid_value', `Must be one of ${known.join(', ')}`);
  return takes === 'one' && given.length === 0 ? known.slice(0, 1) : given;
}

/** The screen, the printout and the files all come from this, so they cannot disagree on a filter. */
export function ask(report: Report, viewing: Viewing, query: ReportQuery): Asked {
  const zone = viewing.tenant.time_zone;
  const days =
    report.period === 'recent'
      ? daysOf(query, dayIn(zone, viewing.now))
      : daysOf({ ...ALL_TIME, ...(report.period && query) }, ALL_TIME.endDate);
  const lists = Object.fromEntries([
    ...ListName.options.map((name) => [name, []]),
    ...report.filters.map((filter) => [filter.name, chosenIn(filter, query)]),
  ]) as Lists;
  const search = (report.search && query.searchParam) ?? '';
  if (search && search.length < limits.searchLength.min)
    throw refuse('searchParam', 'too_small', `Type at least ${limits.searchLength.min} characters`);
  return { ...viewing, ...lists, days, ...instantsOf(days, zone), search };
}
