import { Flex, Text } from '@mantine/core';
import { useAccount } from '../../api/account.ts';
import { MentionsBell } from '../../features/notes/MentionsBell.tsx';
import { SlaAlerts } from '../../features/sla/SlaAlerts.tsx';
import { PhoneButton } from '../../features/voice/phone-buttons.tsx';
import { Logo } from '../../ui/Logo.tsx';
import { usePlanExpired } from '../access.ts';
import classes from './bars.module.css';
import { Navigation } from './Navigation.tsx';
import { UserMenu } from './UserMenu.tsx';

/** As a rail it shows only icons, which leaves the width to the desk. */
export function Sidebar({ isRail }: { isRail: boolean }) {
  const { tenantName } = useAccount();
  const isExpired = usePlanExpired();
  return (
    <header className={classes.sidebar} data-rail={isRail || undefined}>
      <div className={classes.company}>
        <Logo size={28} />
        {!isRail && (
          <Text fw={600} size="sm" flex={1} truncate>
            {tenantName}
          </Text>
        )}
        {!isExpired && !isRail && <SlaAlerts position="right-start" />}
      </div>
      <Navigation isRail={isRail} />
      <Flex direction={isRail ? 'column' : 'row-reverse'} gap={4} className={classes.foot}>
        {!isExpired && <PhoneButton size={36} />}
        {!isExpired && isRail && <SlaAlerts position="right-end" />}
        {!isExpired && <MentionsBell />}
        <UserMenu isCompact={isRail} position={isRail ? 'right-end' : 'top-start'} />
      </Flex>
    </header>
  );
}
