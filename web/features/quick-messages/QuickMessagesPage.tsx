import { Button, Menu, Text, TextInput } from '@mantine/core';
import { IconBolt, IconPencil, IconPlus, IconSearch, IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { QuickMessage } from '../../../appliance/contract/quick-messages.ts';
import { ActionsMenu } from '../../ui/ActionsMenu.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { DataTable } from '../../ui/DataTable.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Page } from '../../ui/Page.tsx';
import { ActiveBadge } from '../../ui/record-parts.tsx';
import { useCreating } from '../../ui/use-creating.ts';
import { removeQuickMessage, useQuickMessages } from './actions.ts';
import { matchQuickMessages } from './matching.ts';
import { MessageSummary } from './MessageFields.tsx';
import { QuickMessageDialog } from './QuickMessageDialog.tsx';

export function QuickMessagesPage() {
  const { t } = useTranslation(['quickMessages', 'common']);
  const query = useQuickMessages();
  const [isCreating, setCreating] = useCreating();
  const [typed, setTyped] = useState('');
  const hasAny = Boolean(query.data?.quickMessages.length);

  return (
    <Page
      title={t('title')}
      description={t('description')}
      action={
        <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setCreating(true)}>
          {t('new')}
        </Button>
      }
    >
      {hasAny && (
        <TextInput
          type="search"
          maw="22rem"
          aria-label={t('search')}
          placeholder={t('search')}
          leftSection={<IconSearch size={16} aria-hidden />}
          value={typed}
          onChange={(event) => setTyped(event.currentTarget.value)}
        />
      )}
      <DataTable
        label={t('title')}
        query={query}
        rows={(data) => matchQuickMessages(data.quickMessages, typed.replace(/^\//, ''))}
        columns={[
          {
            header: t('key'),
            cell: ({ key }) => (
              <Text size="sm" fw={500}>
                /{key}
              </Text>
            ),
          },
          {
            header: t('message'),
            cell: ({ message, file }) => <MessageSummary text={message} fileName={file?.name} />,
          },
          {
            header: t('audience'),
            cell: ({ availableToAll }) => (
              <ActiveBadge isActive={availableToAll}>
                {t(availableToAll ? 'everyone' : 'onlyMe')}
              </ActiveBadge>
            ),
          },
        ]}
        actions={(quick) => quick.canChange && <QuickMessageActions quick={quick} />}
        empty={
          <EmptyState
            icon={hasAny ? IconSearch : IconBolt}
            title={t(hasAny ? 'common:nothingFound' : 'empty.title')}
            description={t(hasAny ? 'noMatch' : 'empty.description')}
          />
        }
      />
      {isCreating && <QuickMessageDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}

function QuickMessageActions({ quick }: { quick: QuickMessage }) {
  const { t } = useTranslation(['quickMessages', 'common']);
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const close = () => setDialog(undefined);

  return (
    <>
      <ActionsMenu name={`/${quick.key}`}>
        <Menu.Item leftSection={<IconPencil size={16} />} onClick={() => setDialog('edit')}>
          {t('common:edit')}
        </Menu.Item>
        <Menu.Item
          color="red"
          leftSection={<IconTrash size={16} />}
          onClick={() => setDialog('delete')}
        >
          {t('common:delete')}
        </Menu.Item>
      </ActionsMenu>
      {dialog === 'edit' && <QuickMessageDialog quick={quick} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          danger
          title={t('delete.title', { key: quick.key })}
          confirmLabel={t('common:delete')}
          onConfirm={() => removeQuickMessage(quick)}
          onClose={close}
        >
          {t('delete.description')}
        </ConfirmDialog>
      )}
    </>
  );
}
