import { Menu } from '@mantine/core';
import {
  IconClock,
  IconLink,
  IconPencil,
  IconPhone,
  IconShieldOff,
  IconTrash,
  IconUserCheck,
  IconUserOff,
} from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SetupLink, User } from '../../../appliance/contract/users.ts';
import { useAccount, useHasFeature } from '../../api/account.ts';
import { ActionsMenu } from '../../ui/ActionsMenu.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { notifyError } from '../../ui/notify.ts';
import { PhoneSettingsDialog } from '../voice/PhoneSettingsDialog.tsx';
import { changeUser, makeSetupLink, removeUser, resetSecondFactor } from './actions.ts';
import { LoginHoursDialog } from './LoginHoursDialog.tsx';
import { SetupLinkDialog } from './SetupLinkDialog.tsx';
import { UserDialog } from './UserDialog.tsx';

export function UserActions({ user }: { user: User }) {
  const { t } = useTranslation(['users', 'common', 'lines']);
  const hasVoice = useHasFeature('voice');
  const isSelf = useAccount().userId === user.id;
  const [dialog, setDialog] = useState<
    'edit' | 'hours' | 'phone' | 'twoFactor' | 'deactivate' | 'delete'
  >();
  const [link, setLink] = useState<SetupLink>();
  const close = () => setDialog(undefined);
  const { name } = user;

  return (
    <>
      <ActionsMenu name={name}>
        <Menu.Item leftSection={<IconPencil size={16} />} onClick={() => setDialog('edit')}>
          {t('common:edit')}
        </Menu.Item>
        <Menu.Item leftSection={<IconClock size={16} />} onClick={() => setDialog('hours')}>
          {t('hours.action')}
        </Menu.Item>
        {hasVoice && (
          <Menu.Item leftSection={<IconPhone size={16} />} onClick={() => setDialog('phone')}>
            {t('lines:user.action')}
          </Menu.Item>
        )}
        {!isSelf && user.twoFactor && (
          <Menu.Item
            leftSection={<IconShieldOff size={16} />}
            onClick={() => setDialog('twoFactor')}
          >
            {t('twoFactor.action')}
          </Menu.Item>
        )}
        {user.inactive ? (
          <Menu.Item
            leftSection={<IconUserCheck size={16} />}
            onClick={() => changeUser(user, { inactive: false }).catch(notifyError)}
          >
            {t('reactivate')}
          </Menu.Item>
        ) : (
          <Menu.Item
            leftSection={<IconLink size={16} />}
            onClick={() => makeSetupLink(user).then(setLink, notifyError)}
          >
            {t('link.new')}
          </Menu.Item>
        )}
        {!isSelf && !user.inactive && (
          <Menu.Item
            leftSection={<IconUserOff size={16} />}
            onClick={() => setDialog('deactivate')}
          >
            {t('deactivate.action')}
          </Menu.Item>
        )}
        {!isSelf && (
          <Menu.Item
            color="red"
            leftSection={<IconTrash size={16} />}
            onClick={() => setDialog('delete')}
          >
            {t('common:delete')}
          </Menu.Item>
        )}
      </ActionsMenu>

      {link && <SetupLinkDialog name={name} link={link} onClose={() => setLink(undefined)} />}
      {dialog === 'edit' && <UserDialog user={user} onClose={close} />}
      {dialog === 'hours' && <LoginHoursDialog user={user} onClose={close} />}
      {dialog === 'phone' && <PhoneSettingsDialog user={user} onClose={close} />}
      {dialog === 'twoFactor' && (
        <ConfirmDialog
          title={t('twoFactor.title', { name })}
          confirmLabel={t('twoFactor.confirm')}
          onConfirm={() => resetSecondFactor(user)}
          onClose={close}
        >
          {t('twoFactor.description')}
        </ConfirmDialog>
      )}
      {dialog === 'deactivate' && (
        <ConfirmDialog
          title={t('deactivate.title', { name })}
          confirmLabel={t('deactivate.action')}
          onConfirm={() => changeUser(user, { inactive: true })}
          onClose={close}
        >
          {t('deactivate.description')}
        </ConfirmDialog>
      )}
      {dialog === 'delete' && (
        <ConfirmDialog
          danger
          title={t('delete.title', { name })}
          confirmLabel={t('common:delete')}
          onConfirm={() => removeUser(user)}
          onClose={close}
        >
          {t('delete.description')}
        </ConfirmDialog>
      )}
    </>
  );
}
