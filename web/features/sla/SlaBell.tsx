import type { FloatingPosition } from '@mantine/core';
import { IconAlarm } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { readSlaAlerts, type SlaAlert } from '../../../appliance/contract/sla.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { formatDateTime } from '../../i18n/format.ts';
import { notifyError } from '../../ui/notify.ts';
import { Bell, BellLine, BellList } from '../notes/Bell.tsx';

/** One ticket's, or all. */
async function markRead(ticketId?: number): Promise<void> {
  await call(readSlaAlerts, { body: { ticketId } });
  await refreshList('slaAlerts');
}

export function SlaBell({ alerts, position }: { alerts: SlaAlert[]; position: FloatingPosition }) {
  const { t } = useTranslation('sla');
  const count = alerts.filter(({ isRead }) => !isRead).length;
  return (
    <Bell
      icon={IconAlarm}
      title={t('alerts.title')}
      unread={count}
      unreadLabel={t('alerts.unread', { count })}
      readAllLabel={t('alerts.readAll')}
      position={position}
      // Each line says how its deadline stands now.
      onOpen={() => void refreshList('slaAlerts')}
      onReadAll={markRead}
    >
      {(close) => (
        <BellList>
          {alerts.map(({ id, ticketId, goal, outcome, dueAt, isRead, ...alert }) => (
            <BellLine
              key={id}
              ticketId={ticketId}
              heading={[alert.contactName, alert.queueName, alert.username]
                .filter(Boolean)
                .join(' · ')}
              at={alert.createdAt}
              isRead={isRead}
              onOpen={() => {
                close();
                if (!isRead) markRead(ticketId).catch(notifyError);
              }}
            >
              {t(`alerts.${outcome}`, {
                goal: t(`goals.${goal}`),
                when: dueAt && formatDateTime(dueAt),
              })}
            </BellLine>
          ))}
        </BellList>
      )}
    </Bell>
  );
}
