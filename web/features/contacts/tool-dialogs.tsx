import { Button, Select } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { listWallets } from '../../../appliance/contract/contact-work.ts';
import { timings } from '../../../appliance/contract/limits.ts';
import { syncContacts } from '../../../appliance/contract/lookups.ts';
import { call } from '../../api/client.ts';
import { useUserChannels } from '../../api/directory.ts';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { Dialog, DialogActions } from '../../ui/Dialog.tsx';
import { FailureAlert } from '../../ui/FailureAlert.tsx';
import { notifySuccess, notifyWarning } from '../../ui/notify.ts';
import { optionsOf } from '../../ui/options.ts';
import { BulkDialog } from './BulkDialog.tsx';

export function SyncDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation(['contacts', 'channels']);
  const channels = useUserChannels().data?.channels.filter(
    ({ status, capabilities }) =>
      status === 'connected' && capabilities.lookups?.includes('listContacts'),
  );
  const [chosen, setChosen] = useState<number | null>(null);
  const whatsappId = chosen ?? channels?.[0]?.id;

  async function sync() {
    const { found } = await call(syncContacts, { body: { whatsappId }, timeout: timings.send });
    (found > 0 ? notifySuccess : notifyWarning)(t('channels:contacts.found', { count: found }));
  }

  return (
    <ConfirmDialog
      title={t('channels:contacts.action')}
      confirmLabel={t('channels:contacts.submit')}
      disabled={!whatsappId}
      more={
        whatsappId && (
          <Select<number>
            label={t('sync.channel')}
            data={optionsOf(channels)}
            value={whatsappId}
            onChange={setChosen}
          />
        )
      }
      onConfirm={sync}
      onClose={onClose}
    >
      {t(channels?.length === 0 ? 'sync.none' : 'channels:contacts.description')}
    </ConfirmDialog>
  );
}

/** Asks whose wallet it is, and then to whom it goes. */
export function TransferWalletDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation('contacts');
  const { data, error } = useQuery({
    queryKey: ['wallets'],
    queryFn: ({ signal }) => call(listWallets, { signal }),
    gcTime: 0,
  });
  const [from, setFrom] = useState<number | null>(null);
  const [isChosen, setChosen] = useState(false);
  const wallet = data?.wallets.find(({ id }) => id === from);

  if (wallet && isChosen)
    return (
      <BulkDialog
        action="wallet"
        selection={{ filter: { walletIds: [wallet.id] } }}
        count={wallet.count}
        onClose={onClose}
      />
    );
  return (
    <Dialog title={t('transfer.title')} onClose={onClose}>
      <Select<number>
        label={t('transfer.from')}
        description={t(data?.wallets.length === 0 ? 'transfer.none' : 'transfer.hint')}
        data={data?.wallets.map(({ id, name, count }) => ({
          value: id,
          label: `${name} (${t('count', { count, plus: '' })})`,
        }))}
        value={from}
        onChange={setFrom}
        data-autofocus
      />
      <FailureAlert error={error} />
      <DialogActions>
        <Button disabled={!wallet} onClick={() => setChosen(true)}>
          {t('transfer.next')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
