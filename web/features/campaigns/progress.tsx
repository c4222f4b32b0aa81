import { Badge, Progress, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Campaign, CampaignStatus } from '../../../appliance/contract/campaigns.ts';
import type { SendingStatus } from '../../../appliance/contract/sending.ts';
import { formatNumber } from '../../i18n/format.ts';

const CAMPAIGN_COLORS: Record<CampaignStatus, string> = {
  pending: 'gray',
  scheduled: 'blue',
  processing: 'blue',
  paused: 'yellow',
  cancelled: 'red',
  finished: 'green',
};

const SENDING_COLORS: Record<SendingStatus, string> = {
  pending: 'gray',
  queued: 'blue',
  sent: 'blue',
  delivered: 'green',
  read: 'green',
  played: 'green',
  unconfirmed: 'yellow',
  error: 'red',
  skipped: 'yellow',
};

const whole = { styles: { label: { overflow: 'visible' } }, miw: 'fit-content' };

export function CampaignBadge({ campaign: { status, hold } }: { campaign: Campaign }) {
  const { t } = useTranslation('campaigns');
  return (
    <Badge color={hold ? 'yellow' : CAMPAIGN_COLORS[status]} {...whole}>
      {t(hold ? 'held' : `statuses.${status}`)}
    </Badge>
  );
}

export function SendingBadge({ status }: { status: SendingStatus }) {
  const { t } = useTranslation('campaigns');
  return (
    <Badge color={SENDING_COLORS[status]} {...whole}>
      {t(`sendings.${status}`)}
    </Badge>
  );
}

export const waitingIn = ({ counts }: Campaign) => (counts.pending ?? 0) + (counts.queued ?? 0);

export function CampaignProgress({ campaign, size = 'sm' }: { campaign: Campaign; size?: string }) {
  const { t } = useTranslation('campaigns');
  const { total, counts } = campaign;
  const { error = 0, skipped = 0, unconfirmed = 0 } = counts;
  const handled = total - waitingIn(campaign);
  const parts = [
    [handled - error - skipped - unconfirmed, undefined],
    [skipped + unconfirmed, 'yellow'],
    [error, 'red'],
  ] as const;
  return (
    <div style={{ minWidth: '8rem' }}>
      <Progress.Root size={size} aria-hidden>
        {parts.map(([count, color], place) => (
          <Progress.Section
            key={place}
            value={(100 * count) / (total || 1)}
            color={color}
            withAria={false}
          />
        ))}
      </Progress.Root>
      <Text size="xs" c="dimmed" mt={4}>
        {total > 0
          ? t('handled', { handled: formatNumber(handled), total: formatNumber(total) })
          : t('nobody')}
      </Text>
    </div>
  );
}
