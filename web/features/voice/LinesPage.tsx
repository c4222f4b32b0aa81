import { Anchor, Badge, Group, Text } from '@mantine/core';
import { IconPhone } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { CallLine } from '../../../appliance/contract/call-lines.ts';
import { useColleagues, useQueues } from '../../api/directory.ts';
import { Aside } from '../../ui/record-parts.tsx';
import { RecordsPage } from '../../ui/RecordsPage.tsx';
import { LineDialog } from './LineDialog.tsx';
import { linesQuery, removeLine } from './lines.ts';
import { ProblemText } from './ProblemText.tsx';

export function LinesPage() {
  const { t } = useTranslation(['lines', 'common']);
  const query = useQuery(linesQuery);
  const queues = useQueues().data?.queues ?? [];
  const users = useColleagues().data?.users ?? [];
  const answerersOf = ({ queueId, userIds }: CallLine) =>
    [
      ...queues.filter(({ id }) => id === queueId),
      ...users.filter(({ id }) => userIds.includes(id)),
    ]
      .map(({ name }) => name)
      .join(', ');

  return (
    <RecordsPage
      texts="lines"
      icon={IconPhone}
      query={query}
      rows={({ lines }) => lines}
      columns={[
        {
          header: t('common:name'),
          cell: ({ name, kind, trunk, records }) => (
            <div>
              <Text size="sm" fw={500}>
                {name}
              </Text>
              <Aside>
                {[t(`kinds.${kind}`), trunk?.host, records && t('recording')]
                  .filter(Boolean)
                  .join(' · ')}
              </Aside>
            </div>
          ),
        },
        {
          header: t('answerers'),
          cell: (line) => <Aside>{answerersOf(line) || t('everyone')}</Aside>,
        },
        { header: t('common:status'), cell: (line) => <Standing line={line} /> },
      ]}
      nameOf={({ name }) => name}
      dialog={(close, line) =>
        query.data && <LineDialog line={line} site={query.data} onClose={close} />
      }
      onDelete={removeLine}
    >
      <Group gap="lg">
        <Anchor component={Link} size="sm" to="/ligacoessip">
          {t('logs.sip')}
        </Anchor>
        <Anchor component={Link} size="sm" to="/ligacoes">
          {t('logs.whatsapp')}
        </Anchor>
      </Group>
    </RecordsPage>
  );
}

function Standing({ line: { status, isConnected, problem, problemDetail } }: { line: CallLine }) {
  const { t } = useTranslation('lines');
  if (status === 'inactive') return <Badge color="gray">{t('states.inactive')}</Badge>;
  if (!problem)
    return (
      <Badge color={isConnected ? 'green' : 'yellow'}>
        {t(isConnected ? 'states.connected' : 'states.connecting')}
      </Badge>
    );
  return (
    <div>
      <Badge color="red">{t('states.down')}</Badge>
      <Text size="xs" c="dimmed" mt={4} maw="26rem">
        <ProblemText problem={problem} /> {problemDetail && `(${problemDetail})`}
      </Text>
    </div>
  );
}
