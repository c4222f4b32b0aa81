import { Alert, Button, Loader, Stack, Text } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { QRCodeSVG } from 'qrcode.react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Channel } from '../../../appliance/contract/channels.ts';
import { useChannels } from '../../api/directory.ts';
import { Dialog, DialogActions } from '../../ui/Dialog.tsx';
import { FailureAlert } from '../../ui/FailureAlert.tsx';
import { notifySuccess } from '../../ui/notify.ts';
import { startAgain } from './actions.ts';
import classes from './channels.module.css';
import { Steps } from './Steps.tsx';

/** Follows the channel live, and closes once the phone is linked. */
export function PairingDialog({
  channel: opened,
  onClose,
}: {
  channel: Channel;
  onClose: () => void;
}) {
  const { t } = useTranslation(['channels', 'common']);
  const channel = useChannels().data?.channels.find(({ id }) => id === opened.id) ?? opened;
  const { name, status, settings, nextPairingAt } = channel;
  const renewal = useMutation({ mutationFn: () => startAgain(channel) });
  const wait = useSecondsUntil(nextPairingAt);

  const finish = useEffectEvent(() => {
    notifySuccess(t('pairing.done', { name }));
    onClose();
  });
  useEffect(() => {
    if (status === 'connected') finish();
  }, [status]);

  const way = settings['pairingNumber'] ? 'code' : 'qr';
  return (
    <Dialog title={t('pairing.action')} onClose={onClose}>
      <Stack>
        <Steps steps={['pairing.steps.open', 'pairing.steps.devices', `pairing.steps.${way}`]} />
        <div className={classes.offer} aria-live="polite">
          <Offer channel={channel} />
        </div>
        <FailureAlert error={renewal.error} />
      </Stack>
      <DialogActions>
        <Button
          variant={status === 'disconnected' ? 'filled' : 'default'}
          disabled={wait > 0 || (status === 'connecting' && !channel.problem)}
          loading={renewal.isPending}
          onClick={() => renewal.mutate()}
        >
          {t(`pairing.renew.${way}`)}
          {wait > 0 && ` (${Math.floor(wait / 60)}:${String(wait % 60).padStart(2, '0')})`}
        </Button>
        <Button variant="default" onClick={onClose}>
          {t('common:close')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

function Offer({ channel: { qrcode, pairingCode, problem } }: { channel: Channel }) {
  const { t } = useTranslation('channels');
  if (pairingCode) {
    return <p className={classes.code}>{pairingCode.replace(/^(\w{4})(\w{4})$/, '$1-$2')}</p>;
  }
  // A gateway gives the drawing rather than its text.
  if (qrcode?.startsWith('data:image/')) return <img src={qrcode} alt={t('pairing.qr')} />;
  // Black on white with a margin in either theme, or cameras do not find it.
  if (qrcode) return <QRCodeSVG value={qrcode} size={264} marginSize={3} title={t('pairing.qr')} />;
  if (problem) {
    return (
      <Alert role="note" color="yellow" p="sm" title={t(`problems.${problem}.description`)}>
        {t(`problems.${problem}.detail`)}
      </Alert>
    );
  }
  return (
    <>
      <Loader size="sm" aria-hidden />
      <Text size="sm" c="dimmed">
        {t('pairing.waiting')}
      </Text>
    </>
  );
}

/** A longer wait means that this device's clock is wrong, and then the server says how long. */
const LONGEST_WAIT = 150;

function useSecondsUntil(moment: string | null): number {
  const [now, setNow] = useState(Date.now);
  useInterval(() => setNow(Date.now()), 1000, { autoInvoke: true });
  const seconds = moment ? Math.ceil((Date.parse(moment) - now) / 1000) : 0;
  return seconds > LONGEST_WAIT ? 0 : Math.max(seconds, 0);
}
