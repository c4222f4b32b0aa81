import { Paper, Stack } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useOutages } from '../../api/lists.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { NewButton } from '../../ui/record-parts.tsx';
import { useCreating } from '../../ui/use-creating.ts';
import { OutageCard } from './OutageCard.tsx';
import { OutageDialog } from './OutageDialog.tsx';

export function OutagesPage() {
  const { t } = useTranslation('outages');
  const list = useOutages();
  const [isCreating, setCreating] = useCreating();

  return (
    <Page
      title={t('title')}
      description={t('description')}
      action={<NewButton onClick={() => setCreating(true)}>{t('new')}</NewButton>}
    >
      <Loaded query={list} skeleton={[160]}>
        {({ outages }) =>
          outages.length === 0 ? (
            <Paper withBorder>
              <EmptyState
                icon={IconAlertTriangle}
                title={t('empty.title')}
                description={t('empty.description')}
              />
            </Paper>
          ) : (
            <Stack maw="52rem">
              {outages.map((outage) => (
                <OutageCard key={outage.id} outage={outage} />
              ))}
            </Stack>
          )
        }
      </Loaded>
      {isCreating && <OutageDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}
