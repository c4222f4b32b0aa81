import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { getReport, reportLimits, type ReportQuery } from '../../../appliance/contract/reports.ts';
import { call } from '../../api/client.ts';
import { notifyError } from '../../ui/notify.ts';

/** Paper gets more than the page on screen. `data` has those rows until the browser has printed them. */
export function usePrinting(name: string, query: ReportQuery) {
  const printing = useMutation({
    mutationFn: () =>
      call(getReport, {
        params: { name },
        query: { ...query, pageSize: reportLimits.printedRows },
      }),
    onError: notifyError,
  });
  const { data, reset } = printing;
  useEffect(() => {
    if (!data) return undefined;
    window.addEventListener('afterprint', reset);
    window.print();
    return () => window.removeEventListener('afterprint', reset);
  }, [data, reset]);
  return printing;
}
