import { Button, Select, Text } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { type Channel, getOpenWork, moveOpenWork } from '../../../appliance/contract/channels.ts';
import { timings } from '../../../appliance/contract/limits.ts';
import { call } from '../../api/client.ts';
import { useChannels } from '../../api/directory.ts';
import { formatNumber } from '../../i18n/format.ts';
import { FailureAlert } from '../../ui/FailureAlert.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { optionsOf } from '../../ui/options.ts';
import classes from './channels.module.css';

interface Props {
  channel: Channel;
  /** Chosen but not yet moved to. The dialog waits, or it would pass for a move that never happened. */
  targetId: number | null;
  onTarget: (targetId: number | null) => void;
}

/** What a channel still holds, with a way to move the live part elsewhere before it goes. */
export function OpenWork({ channel, targetId, onTarget }: Props) {
  const { t } = useTranslation('channels', { keyPrefix: 'work' });
  const params = { id: channel.id };
  const work = useQuery({
    queryKey: ['open-work', channel.id],
    queryFn: ({ signal }) => call(getOpenWork, { params, signal }),
    // Counted as the dialog opens. Otherwise the channel's deletion would ask for it again.
    staleTime: 'static',
    gcTime: 0,
  });
  const targets = useChannels().data?.channels.filter(
    ({ id, status, capabilities }) =>
      id !== channel.id && status !== 'archived' && capabilities.startsChats,
  );
  const move = useMutation({
    mutationFn: (whatsappId: number) =>
      call(moveOpenWork, { params, body: { whatsappId }, timeout: timings.send }),
    onSuccess: () => onTarget(null),
    onSettled: () => work.refetch(),
  });

  return (
    <Loaded query={work} skeleton={[72]}>
      {({ liveTickets, closedTickets, schedules, senders }) => (
        <>
          <dl className={classes.counts}>
            <div>
              <dt>{t('live')}</dt>
              <dd>{formatNumber(liveTickets)}</dd>
            </div>
            <div>
              <dt>{t('closed')}</dt>
              <dd>{formatNumber(closedTickets)}</dd>
            </div>
            {schedules > 0 && (
              <div>
                <dt>{t('schedules')}</dt>
                <dd>{formatNumber(schedules)}</dd>
              </div>
            )}
            {senders > 0 && (
              <div>
                <dt>{t('senders')}</dt>
                <dd>{formatNumber(senders)}</dd>
              </div>
            )}
          </dl>
          {liveTickets + schedules + senders > 0 &&
            targets?.length === 0 &&
            channel.capabilities.startsChats && (
              <Text size="sm" c="dimmed">
                {t('noTarget')}
              </Text>
            )}
          {liveTickets + schedules + senders > 0 && Boolean(targets?.length) && (
            <Select
              label={t('target')}
              description={targetId === null ? t('targetHint') : t('pending')}
              placeholder={t('choose')}
              data={optionsOf(targets)}
              value={targetId}
              clearable
              onChange={onTarget}
              inputContainer={(input) => (
                <div className={classes.withButton}>
                  {input}
                  <Button
                    disabled={targetId === null}
                    loading={move.isPending}
                    onClick={() => targetId !== null && move.mutate(targetId)}
                  >
                    {t('move')}
                  </Button>
                </div>
              )}
            />
          )}
          {move.data && (
            <Text role="alert" size="sm" fw={500}>
              {t('moved', { count: move.data.moved })}{' '}
              {move.data.left > 0 && t('left', { count: move.data.left })}
              {(['moved', 'left'] as const).map((fate) => {
                const names = move.data.senders[fate].join(', ');
                return names && ` ${t(`sendersFate.${fate}`, { names })}`;
              })}
            </Text>
          )}
          <FailureAlert error={move.error} />
        </>
      )}
    </Loaded>
  );
}
