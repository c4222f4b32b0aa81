import { Badge } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { TicketStatus } from '../../../appliance/contract/tickets.ts';

const colors: Record<TicketStatus, string> = { open: 'brand', pending: 'yellow', closed: 'gray' };

export function StatusBadge({ status, isBot }: { status: TicketStatus; isBot?: boolean }) {
  const { t } = useTranslation('desk');
  return (
    <Badge color={isBot ? 'blue' : colors[status]} px={8} flex="none">
      {t(isBot ? 'list.tabs.chatbot' : `statuses.${status}`)}
    </Badge>
  );
}
