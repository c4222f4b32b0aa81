import { Button, Text } from '@mantine/core';
import { IconReceipt } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Invoice, invoiceLimits, listInvoices } from '../../../appliance/contract/invoices.ts';
import { call } from '../../api/client.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { invoiceColumns } from './invoice-columns.tsx';
import { PixDialog } from './PixDialog.tsx';

/** A locked company hears no events, so it asks. */
const CHECK_EVERY = 30_000;

export const useOwnInvoices = (pageNumber: number, enabled = true) =>
  useQuery({
    queryKey: ['invoices', 'own', pageNumber],
    queryFn: ({ signal }) => call(listInvoices, { query: { pageNumber }, signal }),
    placeholderData: keepPreviousData,
    refetchInterval: CHECK_EVERY,
    staleTime: 0,
    enabled,
  });

export function OwnInvoices({ isExpired }: { isExpired?: boolean }) {
  const { t } = useTranslation('billing');
  const [page, turnTo] = useState(1);
  const [paying, pay] = useState<Invoice>();
  const query = useOwnInvoices(page);
  const { payment, hasMore, invoices } = query.data ?? {};
  // An expired plan's alert says it already.
  const isStuck = !payment && !isExpired && invoices?.some(({ status }) => status !== 'paid');
  return (
    <>
      <DataTable
        label={t('invoices')}
        query={query}
        rows={(data) => data.invoices}
        columns={invoiceColumns()}
        actions={(invoice) =>
          payment &&
          invoice.status !== 'paid' && (
            <Button size="xs" onClick={() => pay(invoice)}>
              {t('pay')}
            </Button>
          )
        }
        empty={
          <EmptyState
            icon={IconReceipt}
            title={t('none')}
            description={t('noneHint', { days: invoiceLimits.issuedDaysAhead })}
          />
        }
      />
      {isStuck && (
        <Text size="sm" c="dimmed">
          {t('expired.renew')}
        </Text>
      )}
      <Pager pageNumber={page} hasMore={hasMore} onChange={turnTo} />
      {paying && payment && (
        <PixDialog invoice={paying} {...payment} onClose={() => pay(undefined)} />
      )}
    </>
  );
}
