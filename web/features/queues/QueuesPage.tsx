import { IconStack2 } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Queue } from '../../../appliance/contract/queues.ts';
import { SlaGoal } from '../../../appliance/contract/sla.ts';
import { useColleagues, useQueues } from '../../api/directory.ts';
import { ActiveBadge, Aside, ColoredName } from '../../ui/record-parts.tsx';
import { RecordsPage } from '../../ui/RecordsPage.tsx';
import { formatBusinessMinutes } from '../sla/format.ts';
import { removeQueue } from './actions.ts';
import { QueueDialog } from './QueueDialog.tsx';

export function QueuesPage() {
  const { t } = useTranslation(['queues', 'common', 'sla']);
  const queues = useQueues();

  return (
    <RecordsPage
      texts="queues"
      icon={IconStack2}
      query={queues}
      rows={(data) => data.queues}
      columns={[
        { header: t('common:name'), cell: (queue) => <ColoredName {...queue} /> },
        { header: t('members'), cell: (queue) => <Members queue={queue} /> },
        { header: t('sla:targets.column'), cell: (queue) => <Targets queue={queue} /> },
        {
          header: t('common:status'),
          cell: ({ isActive }) => (
            <ActiveBadge isActive={isActive}>{t(isActive ? 'active' : 'inactive')}</ActiveBadge>
          ),
        },
      ]}
      nameOf={({ name }) => name}
      dialog={(close, row) => <QueueDialog queue={row} onClose={close} />}
      onDelete={removeQueue}
    />
  );
}

function Members({ queue }: { queue: Queue }) {
  const { t } = useTranslation('queues');
  const members = useColleagues().data?.users.filter((user) => user.queueIds.includes(queue.id));
  return <Aside>{members && (members.map(({ name }) => name).join(', ') || t('noMembers'))}</Aside>;
}

function Targets({ queue }: { queue: Queue }) {
  const { t } = useTranslation('desk');
  const targets = SlaGoal.options.flatMap((goal) => {
    const minutes = queue[`${goal}Minutes`];
    return minutes === null ? [] : t(`sla.${goal}.left`, { time: formatBusinessMinutes(minutes) });
  });
  return (
    <div style={{ whiteSpace: 'nowrap' }}>
      {(targets.length > 0 ? targets : ['–']).map((text) => (
        <Aside key={text}>{text}</Aside>
      ))}
    </div>
  );
}
