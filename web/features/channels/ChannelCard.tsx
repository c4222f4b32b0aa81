import { Alert, Badge, Button, Group, Text } from '@mantine/core';
import { IconCode, IconQrcode } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Channel, ChannelProblem } from '../../../appliance/contract/channels.ts';
import { ChannelIcon } from '../../ui/ChannelIcon.tsx';
import { notifyError } from '../../ui/notify.ts';
import { reconnect } from './actions.ts';
import { CardDialog, type DialogName } from './CardDialog.tsx';
import { ChannelFacts } from './ChannelFacts.tsx';
import { ChannelMenu } from './ChannelMenu.tsx';
import classes from './channels.module.css';
import { ChannelStatusBadge } from './ChannelStatusBadge.tsx';
import { TryButton, tryUrlOf } from './TryButton.tsx';

/** The button that each problem offers. */
const remedies: Record<ChannelProblem, 'token' | 'restart' | 'pair' | null> = {
  credentials: 'token',
  'secrets-unreadable': 'token',
  unreachable: 'restart',
  conflict: 'restart',
  'account-in-use': 'restart',
  'webhook-refused': 'restart',
  restricted: 'restart',
  outdated: 'restart',
  'logged-out': 'pair',
  'pairing-expired': 'pair',
  demo: null,
};

/** A refused credential is mended differently on each service. */
function adviceFor({ type }: Channel, problem: ChannelProblem) {
  const isPage = type === 'messenger' || type === 'instagram';
  if (type === 'whatsapp' && remedies[problem] === 'token') return 'whatsapp.lostSession';
  if (type === 'whatsapp-cloud' && problem === 'credentials') return 'whatsapp-cloud.refusedToken';
  if (isPage && problem === 'credentials') return 'page.refusedToken';
  if (isPage && problem === 'restricted') return 'page.restricted';
  return `problems.${problem}.detail` as const;
}

export function ChannelCard({ channel }: { channel: Channel }) {
  const { t } = useTranslation(['channels', 'common']);
  const [dialog, setDialog] = useState<DialogName>();
  const restart = useMutation({ mutationFn: () => reconnect(channel), onError: notifyError });
  const { name, type, status, network, webchat, linking } = channel;
  const isArchived = status === 'archived';
  const problem = isArchived ? null : channel.problem;
  const remedy = problem && remedies[problem];
  const warnings = isArchived ? [] : channel.warnings;

  return (
    <article className={classes.card} aria-label={name}>
      <Group gap="sm" wrap="nowrap">
        <div className={classes.tile}>
          <ChannelIcon type={type} network={network} size={22} decorative />
        </div>
        <Group gap={6} flex={1} miw={0}>
          <Text component="div" flex="1 1 9rem" miw={0}>
            <Text fw={600} lineClamp={2} style={{ overflowWrap: 'anywhere' }}>
              {name}
            </Text>
            <Text size="xs" c="dimmed">
              {network && `${t(`common:networks.${network}`)} · `}
              {t(`common:channelTypes.${type}`)}
            </Text>
            {channel.isDefault && <Badge mt={2}>{t('default.badge')}</Badge>}
          </Text>
          <div aria-live="polite">
            <ChannelStatusBadge status={status} />
          </div>
        </Group>
        <ChannelMenu
          channel={channel}
          canDisconnect={linking === 'phone' && remedy !== 'pair'}
          onOpen={setDialog}
          onRestart={() => restart.mutate()}
        />
      </Group>

      {problem && (
        <Alert
          color={!remedy ? 'gray' : status === 'disconnected' ? 'red' : 'yellow'}
          p="sm"
          title={t(`problems.${problem}.description`)}
        >
          {t(adviceFor(channel, problem))}
          {channel.problemDetail && (
            <Text size="xs" mt={6} lang="en" style={{ overflowWrap: 'anywhere' }}>
              {channel.problemDetail}
            </Text>
          )}
        </Alert>
      )}
      {warnings.map((warning) => (
        <Alert key={warning} color="yellow" p="sm" title={t(`warnings.${warning}.description`)}>
          {t(`warnings.${warning}.detail`)}
        </Alert>
      ))}
      {!isArchived && <ChannelFacts channel={channel} />}

      <Group gap="xs" mt="auto">
        {(status === 'pairing' || remedy === 'pair') && (
          <Button
            leftSection={<IconQrcode size={16} aria-hidden />}
            onClick={() => setDialog('pairing')}
          >
            {t('pairing.action')}
          </Button>
        )}
        {remedy === 'token' && type === 'whatsapp' && (
          <Button onClick={() => setDialog('disconnect')}>{t('disconnect.action')}</Button>
        )}
        {remedy === 'token' && type !== 'whatsapp' && (
          <Button onClick={() => setDialog('edit')}>{t('replaceToken')}</Button>
        )}
        {(isArchived || remedy === 'restart' || warnings.includes('silent')) && (
          <Button variant="default" loading={restart.isPending} onClick={() => restart.mutate()}>
            {t(isArchived ? 'bringBack' : 'restart')}
          </Button>
        )}
        {type === 'whatsapp-cloud' && problem === 'restricted' && (
          <Button variant="default" onClick={() => setDialog('register')}>
            {t('register.action')}
          </Button>
        )}
        {warnings.includes('new-chats-paused') && (
          <Button variant="default" onClick={() => setDialog('resume')}>
            {t('resume.action')}
          </Button>
        )}
        {status === 'connected' && <TryButton url={tryUrlOf(channel)} />}
        {webchat && !isArchived && (
          <Button
            variant="default"
            leftSection={<IconCode size={16} aria-hidden />}
            onClick={() => setDialog('install')}
          >
            {t('install.action')}
          </Button>
        )}
      </Group>

      {dialog && <CardDialog dialog={dialog} channel={channel} onOpen={setDialog} />}
    </article>
  );
}
