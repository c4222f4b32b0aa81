import { ActionIcon, Drawer, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconMenu2, IconSearch } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useAccount } from '../../api/account.ts';
import { useSite } from '../../api/site.ts';
import { MentionsBell } from '../../features/notes/MentionsBell.tsx';
import { SlaAlerts } from '../../features/sla/SlaAlerts.tsx';
import { PhoneButton } from '../../features/voice/phone-buttons.tsx';
import { Logo } from '../../ui/Logo.tsx';
import { usePlanExpired } from '../access.ts';
import { runCommand } from '../commands.ts';
import classes from './bars.module.css';
import { Navigation } from './Navigation.tsx';
import { UserMenu } from './UserMenu.tsx';

/** Hidden and not unmounted, since its bell also sounds the alert for a mention. */
export function PhoneBar({ isHidden }: { isHidden: boolean }) {
  const { t } = useTranslation(['shell', 'common']);
  const { tenantName } = useAccount();
  const { name } = useSite();
  const isExpired = usePlanExpired();
  const [isOpen, { open, close }] = useDisclosure();
  return (
    <header className={classes.phoneBar} hidden={isHidden}>
      <ActionIcon variant="subtle" color="gray" size={44} aria-label={t('menu')} onClick={open}>
        <IconMenu2 size={22} aria-hidden />
      </ActionIcon>
      <Text fw={600} flex={1} truncate>
        {tenantName}
      </Text>
      {!isExpired && (
        <ActionIcon
          variant="subtle"
          color="gray"
          size={44}
          aria-label={t('search')}
          onClick={() => runCommand('palette')}
        >
          <IconSearch size={20} aria-hidden />
        </ActionIcon>
      )}
      {!isExpired && <PhoneButton size={44} />}
      {!isExpired && <SlaAlerts position="bottom-end" />}
      {!isExpired && <MentionsBell position="bottom-end" />}
      <UserMenu isCompact position="bottom-end" />

      <Drawer.Root opened={isOpen} onClose={close} size="18rem" padding="sm">
        <Drawer.Overlay backgroundOpacity={0.45} />
        <Drawer.Content>
          <Drawer.Header role="presentation">
            <Drawer.Title className={classes.company} fw={600}>
              <Logo size={28} />
              {name}
            </Drawer.Title>
            <Drawer.CloseButton size="lg" aria-label={t('common:close')} />
          </Drawer.Header>
          <Drawer.Body>
            <Navigation onNavigate={close} />
          </Drawer.Body>
        </Drawer.Content>
      </Drawer.Root>
    </header>
  );
}
