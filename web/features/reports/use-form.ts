import { useQuery } from '@tanstack/react-query';
import {
  getReportForm,
  type ReportForm,
  type ReportQuery,
} from '../../../appliance/contract/reports.ts';
import { call } from '../../api/client.ts';
import { currentLanguage } from '../../i18n/i18n.ts';
import { daysIn, presetsOf } from './periods.ts';

export function useReportForm(name: string) {
  const language = currentLanguage();
  return useQuery({
    queryKey: ['reports', name, 'form', language],
    queryFn: ({ signal }) => call(getReportForm, { params: { name }, query: { language }, signal }),
    staleTime: 0,
  });
}

/** What an address asks of a form. */
export function queryOf(form: ReportForm, address: URLSearchParams): ReportQuery {
  const usual = form.period === 'recent' ? presetsOf(form.today).recent : undefined;
  return {
    ...Object.fromEntries(form.filters.map(({ name }) => [name, address.getAll(name)])),
    ...(form.period && (daysIn(address) ?? usual)),
    searchParam: address.get('searchParam') ?? undefined,
    language: currentLanguage(),
  };
}
