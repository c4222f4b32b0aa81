import { Button, Checkbox, Group, Menu, Stack, Text, UnstyledButton } from '@mantine/core';
import {
  IconAddressBook,
  IconArrowsExchange,
  IconDeviceMobile,
  IconDownload,
  IconPlus,
  IconSearch,
  IconUpload,
} from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ContactFilter } from '../../../appliance/contract/contact-filter.ts';
import { exportContactsFile } from '../../../appliance/contract/contact-work.ts';
import type { ContactDetails } from '../../../appliance/contract/contacts.ts';
import { limits } from '../../../appliance/contract/limits.ts';
import { useCan } from '../../api/account.ts';
import { encodeUrl } from '../../api/encode.ts';
import { ActionsMenu } from '../../ui/ActionsMenu.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Page } from '../../ui/Page.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { QueueBadge } from '../../ui/QueueBadge.tsx';
import { useCreating } from '../../ui/use-creating.ts';
import { useLanes } from '../crm/use-lanes.ts';
import { ContactLine } from '../desk/new-ticket/ContactLine.tsx';
import { ContactDialog } from './ContactDialog.tsx';
import { CareItems, useContactDialogs, WorkItems } from './ContactMenu.tsx';
import { FilterBar, useContactFilter } from './FilterBar.tsx';
import { ImportDialog } from './import/ImportDialog.tsx';
import { RunningImports } from './import/RunningImports.tsx';
import { useMoney } from './money.tsx';
import { useContacts } from './queries.ts';
import { type Picked, SelectionBar } from './SelectionBar.tsx';
import { SyncDialog, TransferWalletDialog } from './tool-dialogs.tsx';

const TAGS_SHOWN = 3;

export function ContactsPage() {
  const { t } = useTranslation(['contacts', 'common']);
  const [isCreating, setCreating] = useCreating();
  const [importing, setImporting] = useState<number | 'new'>();
  const { typed, setTyped, filter, isFiltered } = useContactFilter();
  const manages = useCan('contacts.manage');

  return (
    <Page
      title={t('title')}
      description={t('description')}
      action={
        <Group gap="xs">
          {manages && (
            <Button
              variant="default"
              leftSection={<IconUpload size={16} aria-hidden />}
              onClick={() => setImporting('new')}
            >
              {t('import.action')}
            </Button>
          )}
          <Button
            leftSection={<IconPlus size={16} aria-hidden />}
            onClick={() => setCreating(true)}
          >
            {t('new')}
          </Button>
          {manages && <Tools filter={filter} isFiltered={isFiltered} />}
        </Group>
      }
    >
      {manages && importing === undefined && <RunningImports onOpen={setImporting} />}
      <Stack gap="sm">
        <FilterBar value={typed} onChange={setTyped} />
        <ContactList filter={filter} isFiltered={isFiltered} />
      </Stack>
      {isCreating && <ContactDialog onClose={() => setCreating(false)} />}
      {importing && (
        <ImportDialog
          id={importing === 'new' ? undefined : importing}
          onClose={() => setImporting(undefined)}
        />
      )}
    </Page>
  );
}

interface Filtered {
  filter: ContactFilter;
  isFiltered: boolean;
}

function Tools({ filter, isFiltered }: Filtered) {
  const { t } = useTranslation(['contacts', 'channels']);
  const [dialog, setDialog] = useState<'sync' | 'transfer'>();
  const maySync = useCan('channels.manage');
  const close = () => setDialog(undefined);
  return (
    <>
      <ActionsMenu name={t('title')}>
        <Menu.Item
          component="a"
          href={encodeUrl(exportContactsFile.path, {}, filter)}
          download
          leftSection={<IconDownload size={16} aria-hidden />}
        >
          {t(isFiltered ? 'export.filtered' : 'export.all')}
        </Menu.Item>
        <Menu.Item
          leftSection={<IconArrowsExchange size={16} aria-hidden />}
          onClick={() => setDialog('transfer')}
        >
          {t('transfer.title')}
        </Menu.Item>
        {maySync && (
          <Menu.Item
            leftSection={<IconDeviceMobile size={16} aria-hidden />}
            onClick={() => setDialog('sync')}
          >
            {t('channels:contacts.action')}
          </Menu.Item>
        )}
      </ActionsMenu>
      {dialog === 'sync' && <SyncDialog onClose={close} />}
      {dialog === 'transfer' && <TransferWalletDialog onClose={close} />}
    </>
  );
}

function ContactList({ filter, isFiltered }: Filtered) {
  const { t } = useTranslation(['contacts', 'common']);
  const [open, dialog] = useContactDialogs();
  // A page and a selection mean something only under the filter that they were made in.
  const start = { under: JSON.stringify(filter), pageNumber: 1, picked: [] as Picked };
  const [kept, setView] = useState(start);
  if (kept.under !== start.under) setView(start);
  const { pageNumber, picked } = kept.under === start.under ? kept : start;
  const turnTo = (page: number) => setView({ ...start, pageNumber: page });
  const pick = (next: Picked) => setView((view) => ({ ...view, picked: next }));

  const query = useContacts(filter, pageNumber);
  const { contacts = [], count = 0, hasMore = false } = query.data ?? {};
  const pageIds = contacts.map(({ id }) => id);
  const ids = picked === 'all' ? pageIds : picked.filter((id) => pageIds.includes(id));
  const pages = Math.min(
    Math.max(Math.ceil(count / limits.contactsPerPage), pageNumber + Number(hasMore)),
    limits.maxPageNumber,
  );
  if (
    pageNumber > 1 &&
    query.data &&
    !query.isPlaceholderData &&
    contacts.length === 0 &&
    picked !== 'all'
  )
    turnTo(1);

  const person = (contact: ContactDetails) => (
    <Group gap="sm" wrap="nowrap">
      <Checkbox
        size="xs"
        aria-label={t('select.one', { name: contact.name })}
        checked={ids.includes(contact.id)}
        onChange={({ currentTarget }) =>
          pick(currentTarget.checked ? [...ids, contact.id] : ids.filter((id) => id !== contact.id))
        }
      />
      <UnstyledButton flex={1} w={0} onClick={() => open('edit', contact)}>
        <ContactLine contact={contact} />
      </UnstyledButton>
    </Group>
  );

  return (
    <>
      {count > 0 && (
        <SelectionBar
          filter={filter}
          count={count}
          pageIds={pageIds}
          picked={picked === 'all' ? picked : ids}
          onPick={pick}
        />
      )}
      <DataTable
        label={t('title')}
        query={query}
        rows={(data) => data.contacts}
        columns={[
          { header: t('common:name'), cell: person },
          { header: t('fields.tags'), cell: (contact) => <Tags contact={contact} /> },
          { header: t('fields.wallet'), cell: ({ wallets }) => wallets[0]?.name },
          { header: t('fields.crm'), cell: (contact) => <Deal contact={contact} /> },
        ]}
        actions={(contact) => (
          <ActionsMenu name={contact.name}>
            <WorkItems contact={contact} open={open} />
            <CareItems contact={contact} open={open} />
          </ActionsMenu>
        )}
        empty={
          <EmptyState
            icon={isFiltered ? IconSearch : IconAddressBook}
            title={t(isFiltered ? 'empty.filtered' : 'empty.title')}
            description={t(isFiltered ? 'empty.filteredHint' : 'empty.hint')}
          />
        }
      />
      <Pager
        pageNumber={pageNumber}
        pages={pages}
        onChange={(page) => {
          turnTo(page);
          window.scrollTo(0, 0);
        }}
      />
      {dialog}
    </>
  );
}

function Tags({ contact: { tags } }: { contact: ContactDetails }) {
  return (
    tags.length > 0 && (
      <Group gap="2px 0.75rem">
        {tags.slice(0, TAGS_SHOWN).map((tag) => (
          <QueueBadge key={tag.id} queue={tag} />
        ))}
        {tags.length > TAGS_SHOWN && (
          <Text size="xs" c="dimmed">
            +{tags.length - TAGS_SHOWN}
          </Text>
        )}
      </Group>
    )
  );
}

function Deal({ contact: { cards, dealCents } }: { contact: ContactDetails }) {
  const money = useMoney();
  const lane = useLanes().data?.lanes.find(
    ({ id, can }) => can.move && cards.some(({ laneId }) => laneId === id),
  );
  if (!lane && !dealCents) return null;
  return (
    <div>
      {lane && <QueueBadge queue={lane} />}
      {dealCents > 0 && (
        <Text size="xs" c="dimmed">
          {money(dealCents)}
        </Text>
      )}
    </div>
  );
}
