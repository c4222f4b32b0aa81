import { Select, Text } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import { useTranslation } from 'react-i18next';
import type { ChannelLabel } from '../../../appliance/contract/channels.ts';
import { FailureReason } from '../../../appliance/contract/messages.ts';
import { type Problem, SkipReason } from '../../../appliance/contract/sending.ts';
import { useAccount } from '../../api/account.ts';
import { useUserChannels } from '../../api/directory.ts';
import { formatMoment } from '../../i18n/format.ts';
import { optionsOf } from '../../ui/options.ts';
import { TicketChannelIcon } from '../desk/TicketChannelIcon.tsx';

// What campaigns, follow-ups and the external API show alike.

/** Writes an instant on the company's clock. */
export function useCompanyTime() {
  const { timeZone } = useAccount().tenant;
  return (moment: string | number) =>
    formatMoment(moment, { dateStyle: 'short', timeStyle: 'short', timeZone });
}

const rank = ({ isDefault, type }: { isDefault: boolean; type: string }) =>
  isDefault ? 2 : Number(type.startsWith('whatsapp'));

/** The channels that can still send: the default first, then those that can write to a number. */
export const useSendingChannels = () =>
  useUserChannels()
    .data?.channels.filter(({ status }) => status !== 'archived')
    .sort((a, b) => rank(b) - rank(a));

export function ChannelField(input: GetInputPropsReturnType) {
  const { t } = useTranslation('campaigns');
  const channels = useSendingChannels();
  return (
    <Select<number>
      label={t('channel')}
      data={optionsOf(channels)}
      allowDeselect={false}
      {...input}
      {...(channels?.length === 0 && { error: t('noChannel') })}
    />
  );
}

export const ChannelLine = ({ channel }: { channel: ChannelLabel }) => (
  <Text size="xs" c="dimmed">
    <TicketChannelIcon channel={channel} size={12} decorative /> {channel.name}
  </Text>
);

export function ProblemText({ problem, c = 'dimmed' }: { problem: Problem; c?: string }) {
  const { reason, detail } = problem;
  const { t } = useTranslation(['campaigns', 'desk']);
  const isOfField = reason === 'unfit-value' && detail;
  function explanation() {
    if (isOfField) return t('unfitField', { name: detail });
    const skip = reason === 'window-closed' ? reason : SkipReason.safeParse(reason).data;
    return skip ? t(`skips.${skip}`) : t(`desk:messages.failures.${FailureReason.parse(reason)}`);
  }
  return (
    <Text size="xs" c={c} style={{ overflowWrap: 'anywhere' }}>
      {explanation()} {detail && !isOfField && <q>{detail}</q>}
    </Text>
  );
}
