import { Menu } from '@mantine/core';
import {
  type Icon,
  IconAddressBook,
  IconArchive,
  IconKey,
  IconMessage2Check,
  IconMessageCog,
  IconPackage,
  IconPencil,
  IconPhoneCheck,
  IconRefresh,
  IconShare,
  IconStar,
  IconTextCaption,
  IconTrash,
  IconUnlink,
  IconWebhook,
} from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Channel } from '../../../appliance/contract/channels.ts';
import { ActionsMenu } from '../../ui/ActionsMenu.tsx';
import { notifyError } from '../../ui/notify.ts';
import { toggleDefault } from './actions.ts';
import type { DialogName } from './CardDialog.tsx';

interface Props {
  channel: Channel;
  /** There is a phone, or a wait for one, to let go of. */
  canDisconnect: boolean;
  onOpen: (dialog: DialogName) => void;
  onRestart: () => void;
}

export function ChannelMenu({ channel, canDisconnect, onOpen, onRestart }: Props) {
  const { t } = useTranslation(['channels', 'channelMessages', 'common']);
  const { name, status, type, capabilities, linking, isDefault } = channel;
  const lookups = status === 'connected' ? capabilities.lookups : undefined;
  const item = (does: DialogName | (() => unknown), Picture: Icon, label: string) => (
    <Menu.Item
      c={does === 'delete' ? 'var(--mantine-color-error)' : undefined}
      leftSection={<Picture size={16} aria-hidden />}
      onClick={() => (typeof does === 'string' ? onOpen(does) : does())}
    >
      {label}
    </Menu.Item>
  );

  return (
    <ActionsMenu name={name}>
      {item('edit', IconPencil, t('common:edit'))}
      {status !== 'archived' && (
        <>
          {item('messages', IconMessageCog, t('channelMessages:action'))}
          {item('transcription', IconTextCaption, t('transcriptionAction'))}
          {item('events', IconShare, t('eventsAction'))}
          {capabilities.startsChats &&
            item(
              () => toggleDefault(channel).catch(notifyError),
              IconStar,
              t(isDefault ? 'default.unset' : 'default.set'),
            )}
          {capabilities.templates &&
            item('templates', IconMessage2Check, t('whatsapp-cloud.templates'))}
          {linking === 'meta' && item('webhook', IconWebhook, t('webhook.action'))}
          {type === 'whatsapp-cloud' && item('register', IconKey, t('register.action'))}
          {lookups?.includes('listContacts') &&
            item('contacts', IconAddressBook, t('contacts.action'))}
          {lookups?.includes('checkNumber') && item('check', IconPhoneCheck, t('check.action'))}
        </>
      )}
      {item('parked', IconPackage, t('parked.action'))}
      <Menu.Divider />
      {status !== 'archived' && (
        <>
          {item(onRestart, IconRefresh, t('restart'))}
          {canDisconnect && item('disconnect', IconUnlink, t('disconnect.action'))}
          {item('archive', IconArchive, t('archive.action'))}
        </>
      )}
      {item('delete', IconTrash, t('common:delete'))}
    </ActionsMenu>
  );
}
