import { useTranslation } from 'react-i18next';
import type { Channel } from '../../../appliance/contract/channels.ts';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { MessagesDialog } from './MessagesDialog.tsx';
import { bringContacts, disconnect, resume } from './actions.ts';
import { ArchiveDialog } from './ArchiveDialog.tsx';
import { ChannelDialog } from './ChannelDialog.tsx';
import { CheckNumberDialog } from './CheckNumberDialog.tsx';
import { DeleteDialog } from './DeleteDialog.tsx';
import { InstallDialog } from './InstallDialog.tsx';
import { PairingDialog } from './PairingDialog.tsx';
import { ParkedDialog } from './ParkedDialog.tsx';
import { RegisterDialog } from './RegisterDialog.tsx';
import { TemplatesDialog } from './TemplatesDialog.tsx';
import { WebhookDialog } from './WebhookDialog.tsx';

const plain = {
  archive: ArchiveDialog,
  messages: MessagesDialog,
  webhook: WebhookDialog,
  register: RegisterDialog,
  templates: TemplatesDialog,
  parked: ParkedDialog,
  pairing: PairingDialog,
  check: CheckNumberDialog,
  events: onDemand(
    async () => (await import('../webhooks/ChannelEventsDialog.tsx')).ChannelEventsDialog,
  ),
  transcription: onDemand(
    async () => (await import('../integrations/TranscriptionDialog.tsx')).TranscriptionDialog,
  ),
};

export type DialogName =
  keyof typeof plain | 'edit' | 'install' | 'delete' | 'disconnect' | 'resume' | 'contacts';

interface Props {
  dialog: DialogName;
  channel: Channel;
  /** Without a name, it closes. */
  onOpen: (dialog?: DialogName) => void;
}

/** Whichever dialog a channel's card has open. */
export function CardDialog({ dialog, channel, onOpen }: Props) {
  const { t } = useTranslation('channels');
  const { name, type, webchat } = channel;
  const onClose = () => onOpen();

  switch (dialog) {
    case 'edit':
      return <ChannelDialog type={type} channel={channel} onClose={onClose} />;
    case 'install':
      return webchat && <InstallDialog webchat={webchat} onClose={onClose} />;
    case 'delete':
      return (
        <DeleteDialog channel={channel} onArchive={() => onOpen('archive')} onClose={onClose} />
      );
    case 'disconnect':
    case 'resume':
      return (
        <ConfirmDialog
          title={t(`${dialog}.title`, { name })}
          confirmLabel={t(`${dialog}.action`)}
          danger
          onConfirm={() => ({ disconnect, resume })[dialog](channel)}
          onClose={onClose}
        >
          {t(`${dialog}.description`)}
        </ConfirmDialog>
      );
    case 'contacts':
      return (
        <ConfirmDialog
          title={t('contacts.action')}
          confirmLabel={t('contacts.submit')}
          onConfirm={() => bringContacts(channel)}
          onClose={onClose}
        >
          {t('contacts.description')}
        </ConfirmDialog>
      );
    default: {
      const Plain = plain[dialog];
      return <Plain channel={channel} onClose={onClose} />;
    }
  }
}
