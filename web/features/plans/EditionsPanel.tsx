import { SimpleGrid } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Editions, getEditions, setEditions } from '../../../appliance/contract/editions.ts';
import { call } from '../../api/client.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { notifySuccess } from '../../ui/notify.ts';
import { useApiForm } from '../../ui/use-api-form.ts';
import { FormPanel } from '../site/FormPanel.tsx';
import { FeatureChoice } from './FeatureChoice.tsx';

export function EditionsPanel() {
  const query = useQuery({
    queryKey: ['editions'],
    queryFn: ({ signal }) => call(getEditions, { signal }),
    gcTime: 0,
  });
  return (
    <Loaded query={query} skeleton={[280]}>
      {(saved) => <EditionsForm saved={saved} />}
    </Loaded>
  );
}

function EditionsForm({ saved }: { saved: Editions }) {
  const { t } = useTranslation('plans');
  const form = useApiForm({
    schema: Editions,
    initialValues: saved,
    submit: (body) => call(setEditions, { body }).then(() => notifySuccess(t('editions.saved'))),
  });
  return (
    <FormPanel title={t('editions.title')} hint={t('editions.hint')} form={form}>
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="xl">
        <FeatureChoice label={t('editions.premium')} {...form.getInputProps('premium')} />
        <FeatureChoice label={t('editions.reseller')} {...form.getInputProps('reseller')} />
      </SimpleGrid>
    </FormPanel>
  );
}
