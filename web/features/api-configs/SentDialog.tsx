import { Stack, Text } from '@mantine/core';
import { IconMessages } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type ApiConfig,
  externalLimits,
  listApiSendings,
} from '../../../appliance/contract/api-configs.ts';
import { call } from '../../api/client.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { ProblemText, useCompanyTime } from '../campaigns/parts.tsx';
import { SendingBadge } from '../campaigns/progress.tsx';
import { Excerpt } from '../desk/messages/Excerpt.tsx';

/** A message without a ticket shows nowhere else until it is answered. */
export function SentDialog({
  config: { id, name },
  onClose,
}: {
  config: ApiConfig;
  onClose: () => void;
}) {
  const { t } = useTranslation(['apiConfigs', 'common']);
  const timeOf = useCompanyTime();
  const [pageNumber, setPageNumber] = useState(1);
  const query = useQuery({
    queryKey: ['apiSendings', id, pageNumber],
    queryFn: ({ signal }) =>
      call(listApiSendings, { params: { id }, query: { pageNumber }, signal }),
    refetchInterval: 5000,
    staleTime: 0,
  });

  return (
    <Dialog title={t('sent.title', { name })} size="xl" onClose={onClose}>
      <Stack>
        <DataTable
          isSlim
          label={t('menu.sent')}
          query={query}
          rows={(data) => data.messages}
          columns={[
            {
              header: t('sent.to'),
              cell: ({ contact, createdAt }) => (
                <div>
                  <Text size="sm" fw={500}>
                    <bdi>{contact.name}</bdi>
                  </Text>
                  <Text size="xs" c="dimmed">
                    {timeOf(createdAt)}
                  </Text>
                </div>
              ),
            },
            {
              header: t('sent.message'),
              cell: ({ kind, body, externalKey }) => (
                <div style={{ overflowWrap: 'anywhere' }}>
                  <Text size="sm" lineClamp={2}>
                    <Excerpt kind={kind} body={body} />
                  </Text>
                  <Text size="xs" c="dimmed" ff="monospace">
                    {externalKey}
                  </Text>
                </div>
              ),
            },
            {
              header: t('common:status'),
              cell: ({ status, failure }) => (
                <div>
                  <SendingBadge status={status === 'received' ? 'sent' : status} />
                  {failure && <ProblemText problem={failure} />}
                </div>
              ),
            },
          ]}
          empty={
            <EmptyState
              icon={IconMessages}
              title={t('sent.empty', { days: externalLimits.callbackDays })}
            />
          }
        />
        <Pager pageNumber={pageNumber} hasMore={query.data?.hasMore} onChange={setPageNumber} />
      </Stack>
    </Dialog>
  );
}
