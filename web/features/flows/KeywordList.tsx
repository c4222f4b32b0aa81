import { Text } from '@mantine/core';
import { IconKey, IconMessageCircle } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { deleteKeyword } from '../../../appliance/contract/keywords.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { DataTable } from '../../ui/DataTable.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { ActiveBadge, Aside } from '../../ui/record-parts.tsx';
import { RecordActions } from '../../ui/RecordActions.tsx';
import { KeywordDialog, type KeywordKind } from './KeywordDialog.tsx';
import { useChannelList, useFlows, useKeywords } from './queries.ts';

export function KeywordList({ kind }: { kind: KeywordKind }) {
  const { t } = useTranslation(['flows', 'common']);
  const startsFlow = kind === 'keywords';
  const flows = useFlows().data?.flows;
  const channels = useChannelList();

  return (
    <DataTable
      label={t(`tabs.${kind}`)}
      query={useKeywords()}
      rows={(data) =>
        data.keywords.filter(({ chatFlowId }) => (chatFlowId !== null) === startsFlow)
      }
      columns={[
        {
          header: t('keyword.word'),
          cell: ({ keyword }) => (
            <Text size="sm" fw={500}>
              {keyword}
            </Text>
          ),
        },
        {
          header: t(startsFlow ? 'flow' : 'keyword.reply'),
          cell: (row) => (
            <Aside>
              {flows?.find(({ id }) => id === row.chatFlowId)?.name ??
                (row.publicReply || row.privateReply)}
            </Aside>
          ),
        },
        {
          header: t('channel'),
          cell: ({ whatsappId }) => (
            <Aside>
              {whatsappId
                ? channels.find(({ id }) => id === whatsappId)?.name
                : t('keyword.everyChannel')}
            </Aside>
          ),
        },
        {
          header: t('common:status'),
          cell: ({ isActive }) => (
            <ActiveBadge isActive={isActive}>
              {t(isActive ? 'keyword.active' : 'keyword.inactive')}
            </ActiveBadge>
          ),
        },
      ]}
      actions={(row) => (
        <RecordActions
          name={row.keyword}
          editor={(close) => <KeywordDialog kind={kind} saved={row} onClose={close} />}
          deleteTitle={t('deleteTitle', { name: row.keyword })}
          deleteText={t('keyword.deleteText')}
          onDelete={() =>
            call(deleteKeyword, { params: { id: row.id } }).then(() => refreshList('keywords'))
          }
        />
      )}
      empty={
        <EmptyState
          icon={startsFlow ? IconKey : IconMessageCircle}
          title={t(`empty.${kind}.title`)}
          description={t(`empty.${kind}.text`)}
        />
      }
    />
  );
}
