import { useTranslation } from 'react-i18next';
import type { Channel } from '../../../appliance/contract/channels.ts';
import { useColleagues, useQueues } from '../../api/directory.ts';
import { formatDateTime } from '../../i18n/format.ts';
import { formatPhone } from '../../i18n/phone.ts';
import { QueueBadge } from '../../ui/QueueBadge.tsx';
import classes from './channels.module.css';

export function ChannelFacts({ channel }: { channel: Channel }) {
  const { t } = useTranslation(['channels', 'common']);
  const { queueId, userId, retries, status, account, webchat, lastReceivedAt, lastSentAt } =
    channel;
  const { downSince, wasDown } = channel;
  const queue = useQueues().data?.queues.find(({ id }) => id === queueId);
  const users = useColleagues().data?.users;
  const sites = webchat?.allowedOrigins.map((origin) => new URL(origin).host).join(', ');
  const when = (moment: string | null) =>
    moment ? <time dateTime={moment}>{formatDateTime(moment)}</time> : t('noMessage');
  return (
    <dl className={classes.facts}>
      <dt>{t('queue')}</dt>
      <dd>{queueId === null ? t('common:noQueue') : queue && <QueueBadge queue={queue} />}</dd>
      {userId !== null && (
        <>
          <dt>{t('user')}</dt>
          <dd>{users && (users.find(({ id }) => id === userId)?.name ?? t('inactiveUser'))}</dd>
        </>
      )}
      {webchat && (
        <>
          <dt>{t('sites')}</dt>
          <dd>{sites || t('webchat.anySite')}</dd>
        </>
      )}
      {account && (
        <>
          <dt>{t('account')}</dt>
          <dd>{account.replace(/^\+(\d+)$/, (_, digits: string) => formatPhone(digits))}</dd>
        </>
      )}
      {retries > 0 && status === 'connecting' && (
        <>
          <dt>{t('retries')}</dt>
          <dd>{retries}</dd>
        </>
      )}
      <dt>{t('lastReceived')}</dt>
      <dd>{when(lastReceivedAt)}</dd>
      <dt>{t('lastSent')}</dt>
      <dd>{when(lastSentAt)}</dd>
      {downSince ? (
        <>
          <dt>{t('downSince')}</dt>
          <dd>{when(downSince)}</dd>
        </>
      ) : (
        wasDown && (
          <>
            <dt>{t('wasDown')}</dt>
            <dd>
              {when(wasDown.from)} – {when(wasDown.to)}
            </dd>
          </>
        )
      )}
    </dl>
  );
}
