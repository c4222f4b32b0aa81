import { SimpleGrid, Stack, Text, Title, UnstyledButton } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  AiType,
  BillingType,
  type IntegrationType,
} from '../../../appliance/contract/integrations.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import classes from '../channels/channels.module.css';
import { IntegrationDialog } from './IntegrationDialog.tsx';

const groups = [
  ['ai', AiType.options],
  ['bots', ['typebot', 'webhook']],
  ['billing', BillingType.options],
] as const;

/** Asks for the type first, since the rest of the form depends on it. */
export function NewIntegrationDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation('integrations');
  const [chosen, setChosen] = useState<IntegrationType>();
  if (chosen) return <IntegrationDialog type={chosen} onClose={onClose} />;

  return (
    <Dialog title={t('choose')} size="xl" onClose={onClose}>
      <Stack>
        {groups.map(([group, types]) => (
          <section key={group}>
            <Title order={3} mb="xs">
              {t(`groups.${group}`)}
            </Title>
            <SimpleGrid cols={{ base: 1, xs: 2, sm: 3 }} spacing="xs">
              {types.map((type) => (
                <UnstyledButton
                  key={type}
                  data-autofocus
                  className={classes.choice}
                  onClick={() => setChosen(type)}
                >
                  <Text span style={{ alignSelf: 'start' }}>
                    <Text span display="block" fw={600}>
                      {t(`types.${type}.name`)}
                    </Text>
                    <Text span display="block" fz="sm" c="dimmed">
                      {t(`types.${type}.pitch`)}
                    </Text>
                  </Text>
                </UnstyledButton>
              ))}
            </SimpleGrid>
          </section>
        ))}
      </Stack>
    </Dialog>
  );
}
