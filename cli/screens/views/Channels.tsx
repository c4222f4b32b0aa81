import { useState } from 'react';
import type { ChannelType } from '../../../appliance/contract/channels.ts';
import type { ListedChannel } from '../../operations/pairing.ts';
import { useLive } from '../live.ts';
import { List, useChoice } from '../parts/List.tsx';
import { useShell } from '../shell.ts';
import { noteOn, Pairing } from './Pairing.tsx';

const TYPES: Partial<Record<ChannelType, string>> = {
  webchat: 'Webchat',
  telegram: 'Telegram',
  whatsapp: 'WhatsApp',
  'whatsapp-cloud': 'WhatsApp Cloud',
  'whatsapp-plus': 'WhatsApp Plus',
  messenger: 'Messenger',
  instagram: 'Instagram',
  hub: 'Hub',
};

const TONES = {
  connected: 'good',
  connecting: 'warning',
  pairing: 'warning',
  disconnected: 'bad',
  archived: 'quiet',
} as const;

export function Channels() {
  const { t, operator, revision, perform, isServing } = useShell();
  const choice = useChoice(
    useLive(() => operator.channels.list(), revision),
    ({ id }) => id,
  );
  const [pairing, setPairing] = useState<ListedChannel>();
  if (pairing) return <Pairing channel={pairing} onClose={() => setPairing(undefined)} />;

  const { chosen } = choice;
  const isStopped = isServing === false;
  // What was last recorded outlives the server.
  const statusOf = ({ status }: ListedChannel) =>
    isStopped && status !== 'archived' ? 'disconnected' : status;
  const usable = chosen?.status === 'archived' || chosen?.problem === 'demo' ? undefined : chosen;
  const restart = ({ id, name }: ListedChannel) =>
    perform(t('channels.restart.doing'), async () => {
      await operator.channels.restart(id);
      return t(isStopped ? 'channels.restart.later' : 'channels.restart.done', { name });
    });
  return (
    <List
      choice={choice}
      empty={t('channels.empty')}
      note={isStopped ? t('channels.serverStopped') : chosen && noteOn(chosen, t)}
      columns={[
        { heading: t('channels.name'), cell: (row) => row.name },
        { heading: t('channels.tenant'), cell: (row) => row.tenantName },
        { heading: t('channels.type'), width: 14, cell: (row) => TYPES[row.type] ?? row.type },
        {
          heading: t('channels.status'),
          width: 18,
          cell: (row) =>
            `${t(`channels.statuses.${statusOf(row)}`)}${row.warnings.length > 0 ? ' !' : ''}`,
          tone: (row) => TONES[statusOf(row)],
        },
      ]}
      keys={[
        usable && {
          key: 'r',
          label: t('channels.restart.key'),
          run: () => restart(usable),
          acts: true,
        },
        usable?.pairs &&
          usable.status !== 'connected' &&
          !isStopped && { key: 'enter', label: t('pairing.key'), run: () => setPairing(usable) },
      ]}
    />
  );
}
