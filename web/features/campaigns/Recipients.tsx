import { Button, CloseButton, Group, Stack, Text, TextInput } from '@mantine/core';
import { IconSearch, IconUserPlus, IconUsers } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  addRecipients,
  type Campaign,
  type Recipient,
  removeRecipient,
  removeRecipients,
} from '../../../appliance/contract/campaigns.ts';
import type { ContactFilter } from '../../../appliance/contract/contact-filter.ts';
import { limits, timings } from '../../../appliance/contract/limits.ts';
import type { SendingStatus } from '../../../appliance/contract/sending.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { formatNumber } from '../../i18n/format.ts';
import { formatPhone } from '../../i18n/phone.ts';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { notifyError, notifySuccess } from '../../ui/notify.ts';
import { useSearchTerm } from '../desk/new-ticket/use-contact-search.ts';
import { AudienceDialog } from './AudienceDialog.tsx';
import { ProblemText, useCompanyTime } from './parts.tsx';
import { SendingBadge } from './progress.tsx';
import { isEditable, useRecipients } from './queries.ts';

const refresh = () => refreshList('campaigns');

export function Recipients({ campaign, status }: { campaign: Campaign; status?: SendingStatus }) {
  const { t } = useTranslation(['campaigns', 'common']);
  const [asked, setAsked] = useState<'add' | 'clear'>();
  const [search, setSearch] = useState('');
  const searchParam = useSearchTerm(search);
  const [pageNumber, setPageNumber] = useState(1);
  const params = { id: campaign.id };
  const query = useRecipients(campaign.id, { status, searchParam, pageNumber });
  const removing = useMutation({
    mutationFn: (contactId: number) =>
      call(removeRecipient, { params: { ...params, contactId } }).then(refresh),
    onError: notifyError,
  });
  const close = () => setAsked(undefined);
  const canChange = isEditable(campaign);

  async function add(filter: ContactFilter) {
    const { added, optedOut } = await call(addRecipients, {
      params,
      body: { filter },
      timeout: timings.send,
    });
    await refresh();
    const left = optedOut > 0 ? t('audience.optedOut', { count: optedOut }) : '';
    notifySuccess(`${t('audience.added', { count: added, shown: formatNumber(added) })} ${left}`);
  }

  const addButton = canChange && (
    <Button
      variant={campaign.total > 0 ? 'default' : 'filled'}
      leftSection={<IconUserPlus size={16} aria-hidden />}
      onClick={() => setAsked('add')}
    >
      {t('audience.title')}
    </Button>
  );

  return (
    <Stack gap="sm">
      {campaign.total > 0 && (
        <Group gap="xs">
          <TextInput
            flex="1 1 12rem"
            type="search"
            aria-label={t('recipients.search')}
            placeholder={t('recipients.search')}
            leftSection={<IconSearch size={16} aria-hidden />}
            maxLength={limits.searchLength.max}
            value={search}
            onChange={(event) => {
              setSearch(event.currentTarget.value);
              setPageNumber(1);
            }}
          />
          {addButton}
          {canChange && campaign.counts.pending && (
            <Button variant="default" onClick={() => setAsked('clear')}>
              {t('recipients.clear')}
            </Button>
          )}
        </Group>
      )}
      <DataTable
        isSlim
        label={t('recipients.title')}
        query={query}
        rows={(data) => data.recipients}
        columns={[
          { header: t('recipients.contact'), cell: (row) => <Person {...row.contact} /> },
          {
            header: t('common:status'),
            cell: (row) => <Fate row={row} hasVariants={campaign.messages.length > 1} />,
          },
        ]}
        actions={
          canChange
            ? ({ status: own, contact }) =>
                own === 'pending' && (
                  <CloseButton
                    aria-label={t('recipients.remove', { name: contact.name })}
                    onClick={() => removing.mutate(contact.id)}
                  />
                )
            : undefined
        }
        empty={
          campaign.total > 0 ? (
            <EmptyState icon={IconSearch} title={t('common:nothingFound')} />
          ) : (
            <EmptyState
              icon={IconUsers}
              title={t('recipients.empty')}
              description={t('recipients.emptyHint')}
              action={addButton}
            />
          )
        }
      />
      <Pager pageNumber={pageNumber} hasMore={query.data?.hasMore} onChange={setPageNumber} />
      {asked === 'add' && (
        <AudienceDialog title={t('audience.title')} onAdd={add} onClose={close} />
      )}
      {asked === 'clear' && (
        <ConfirmDialog
          danger
          title={t('recipients.clearTitle')}
          confirmLabel={t('recipients.clear')}
          onConfirm={() => call(removeRecipients, { params, timeout: timings.send }).then(refresh)}
          onClose={close}
        >
          {t('recipients.clearHint')}
        </ConfirmDialog>
      )}
    </Stack>
  );
}

const Person = ({ name, number }: Recipient['contact']) => (
  <div>
    <Text size="sm" fw={500}>
      <bdi>{name}</bdi>
    </Text>
    {number && (
      <Text size="xs" c="dimmed" style={{ whiteSpace: 'nowrap' }}>
        {formatPhone(number)}
      </Text>
    )}
  </div>
);

function Fate({ row, hasVariants }: { row: Recipient; hasVariants: boolean }) {
  const { t } = useTranslation('campaigns');
  const timeOf = useCompanyTime();
  const { status, problem, handledAt, variant } = row;
  return (
    <Stack gap={2}>
      <Group gap="xs" style={{ rowGap: 2 }}>
        <SendingBadge status={status} />
        {handledAt && (
          <Text size="xs" c="dimmed">
            {timeOf(handledAt)}
            {hasVariants && variant && ` · ${t('variant', { number: variant })}`}
          </Text>
        )}
      </Group>
      {problem && <ProblemText problem={problem} />}
    </Stack>
  );
}
