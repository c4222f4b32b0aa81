import { type FloatingPosition, Menu, Text, UnstyledButton } from '@mantine/core';
import { IconLogout, IconSelector, IconUserCircle } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { logout } from '../../../appliance/contract/auth.ts';
import { useAccount, useSaveConfigs } from '../../api/account.ts';
import { call } from '../../api/client.ts';
import { beginLeaving, leaveSession } from '../../api/session.ts';
import { PauseItem } from '../../features/profile/PauseItem.tsx';
import { PresenceAvatar } from '../../features/profile/PresenceAvatar.tsx';
import { LanguageItems } from '../../ui/LanguageItems.tsx';
import { notifyError } from '../../ui/notify.ts';
import { usePlanExpired } from '../access.ts';
import classes from './bars.module.css';
import { DeviceItems } from './DeviceItems.tsx';

export const schemeOf = (isDark: boolean | null) =>
  isDark === null ? 'auto' : isDark ? 'dark' : 'light';

interface Props {
  isCompact: boolean;
  position: FloatingPosition;
}

export function UserMenu({ isCompact, position }: Props) {
  const { t } = useTranslation(['shell', 'common']);
  const { username, profile, profilePictureUrl, isPaused, configs } = useAccount();
  const isExpired = usePlanExpired();
  const saveConfigs = useSaveConfigs();
  // This browser forgets the session even when the server cannot be told.
  const leave = useMutation({
    onMutate: beginLeaving,
    mutationFn: () => call(logout),
    onSettled: leaveSession,
  });

  const label = t('accountOf', { name: username });
  const standing = t(isPaused ? 'presence.paused' : `common:profiles.${profile}`);

  return (
    <Menu position={position} width={232}>
      <Menu.Target>
        <UnstyledButton
          className={classes.account}
          aria-label={isCompact ? label : `${label} ${standing}`}
        >
          <PresenceAvatar
            person={{ name: username, profilePictureUrl, isOnline: true, isPaused }}
            size={32}
          />
          {!isCompact && (
            <>
              <Text component="span" flex={1} miw={0}>
                <Text span display="block" fz="sm" fw={500} lh={1.2} truncate>
                  {username}
                </Text>{' '}
                <Text span display="block" fz="xs" c="dimmed" lh={1.25} truncate>
                  {standing}
                </Text>
              </Text>
              <IconSelector size={16} aria-hidden />
            </>
          )}
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown mah="calc(100dvh - 4rem)" style={{ overflowY: 'auto' }}>
        {!isExpired && (
          <>
            <Menu.Item
              component={Link}
              to="/perfil"
              leftSection={<IconUserCircle size={16} aria-hidden />}
            >
              {t('screens.profile')}
            </Menu.Item>
            <PauseItem />
            <DeviceItems />
            <Menu.Divider />
          </>
        )}
        <Menu.Label>{t('theme.title')}</Menu.Label>
        <Menu.RadioGroup value={schemeOf(configs.isDark)}>
          {[false, true, null].map((isDark) => (
            <Menu.RadioItem
              key={schemeOf(isDark)}
              value={schemeOf(isDark)}
              onClick={() => saveConfigs.mutate({ isDark }, { onError: notifyError })}
            >
              {t(`theme.${schemeOf(isDark)}`)}
            </Menu.RadioItem>
          ))}
        </Menu.RadioGroup>
        <Menu.Divider />
        <Menu.Label>{t('common:language')}</Menu.Label>
        <LanguageItems />
        <Menu.Divider />
        <Menu.Item
          leftSection={<IconLogout size={16} aria-hidden />}
          onClick={() => leave.mutate()}
        >
          {t('logout')}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
