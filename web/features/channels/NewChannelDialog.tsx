import { Badge, Group, SimpleGrid, Stack, Text, Title, UnstyledButton } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { channelTypes } from '../../../appliance/contract/channel-fields.ts';
import type { ChannelType } from '../../../appliance/contract/channels.ts';
import { ChannelIcon } from '../../ui/ChannelIcon.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { ChannelDialog } from './ChannelDialog.tsx';
import classes from './channels.module.css';
import type { SavedChannel } from './use-channel-form.ts';

const traitColors = {
  official: 'green',
  unofficial: 'yellow',
  free: 'gray',
  metaCharges: 'gray',
  subscription: 'gray',
};

/** People choose between the WhatsApps by risk and by cost. */
const traitsOf: Partial<Record<ChannelType, (keyof typeof traitColors)[]>> = {
  whatsapp: ['unofficial', 'free'],
  'whatsapp-cloud': ['official', 'metaCharges'],
  'whatsapp-plus': ['unofficial', 'subscription'],
};

interface Props {
  onSaved: (saved: SavedChannel) => void;
  onClose: () => void;
}

/** Asks for the type first, since the rest of the form depends on it. */
export function NewChannelDialog(props: Props) {
  const { t } = useTranslation('channels');
  const [chosen, setChosen] = useState<ChannelType>();
  if (chosen) return <ChannelDialog type={chosen} {...props} />;

  const choice = (type: ChannelType) => (
    <Choice key={type} type={type} onClick={() => setChosen(type)} />
  );
  return (
    <Dialog title={t('chooseType')} size="xl" onClose={props.onClose}>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="lg">
        <Stack gap="xs">
          <Title order={3}>{t('groups.whatsapp')}</Title>
          {channelTypes.filter((type) => type in traitsOf).map(choice)}
        </Stack>
        <Stack gap="xs">
          <Title order={3}>{t('groups.others')}</Title>
          {channelTypes.filter((type) => !(type in traitsOf)).map(choice)}
        </Stack>
      </SimpleGrid>
    </Dialog>
  );
}

function Choice({ type, onClick }: { type: ChannelType; onClick: () => void }) {
  const { t } = useTranslation(['channels', 'common']);
  const traits = traitsOf[type];
  return (
    <UnstyledButton data-autofocus className={classes.choice} onClick={onClick}>
      <span className={classes.tile}>
        <ChannelIcon type={type} size={22} decorative />
      </span>
      <Text span flex={1}>
        <Text span display="block" fw={600}>
          {t(`common:channelTypes.${type}`)}
        </Text>
        <Text span display="block" fz="sm" c="dimmed">
          {t(`${type}.pitch`)}
        </Text>
        {traits && (
          <Group component="span" gap={6} mt={8}>
            {traits.map((trait) => (
              <Badge key={trait} component="span" color={traitColors[trait]}>
                {t(`traits.${trait}`)}
              </Badge>
            ))}
          </Group>
        )}
      </Text>
    </UnstyledButton>
  );
}
