import { Checkbox, Input, NumberInput, SimpleGrid, Switch, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { createPlan, NewPlan, type Plan, updatePlan } from '../../../appliance/contract/plans.ts';
import { call } from '../../api/client.ts';
import { refresh } from '../../api/query-client.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { DealInput } from '../contacts/money.tsx';
import { gates } from './queries.ts';

const WHOLE = { allowDecimal: false, allowNegative: false, hideControls: true };
const BLANK = {
  name: '',
  maxUsers: 5,
  maxConnections: 1,
  isPublic: false,
  isPremium: false,
  groups: true,
  campaigns: true,
  integrations: true,
  importMessages: true,
};

/** What a number's field holds. */
const typed = (value?: number | null): number | string => value ?? '';
const orNull = (value: number | string) => (value === '' ? null : Number(value));

export function PlanDialog({ saved, onClose }: { saved?: Plan; onClose: () => void }) {
  const { t } = useTranslation(['plans', 'common']);
  const form = useApiForm({
    schema: NewPlan,
    initialValues: {
      ...BLANK,
      ...saved,
      value: typed(saved?.value),
      storageMb: typed(saved?.storageMb),
      mediaDays: typed(saved?.mediaDays),
    },
    toBody: (values) => ({
      ...values,
      value: orNull(values.value) ?? NaN,
      storageMb: orNull(values.storageMb),
      mediaDays: orNull(values.mediaDays),
    }),
    async submit(body) {
      await (saved
        ? call(updatePlan, { params: { id: saved.id }, body })
        : call(createPlan, { body }));
      await refresh('plans', 'companies');
      onClose();
    },
  });
  const ticked = (name: keyof NewPlan) => form.getInputProps(name, { type: 'checkbox' });

  return (
    <FormDialog form={form} size="lg" title={t(saved ? 'edit' : 'new')} onClose={onClose}>
      {saved && (
        <Text size="sm" c="dimmed">
          {t('editHint')}
        </Text>
      )}
      <SimpleGrid cols={2}>
        <TextInput label={t('common:name')} data-autofocus {...form.getInputProps('name')} />
        <DealInput label={t('value')} fixedDecimalScale {...form.getInputProps('value')} />
        <NumberInput label={t('maxUsers')} {...WHOLE} {...form.getInputProps('maxUsers')} />
        <NumberInput
          label={t('maxConnections')}
          {...WHOLE}
          {...form.getInputProps('maxConnections')}
        />
        <NumberInput
          label={t('storageMb')}
          placeholder={t('noLimit')}
          {...WHOLE}
          {...form.getInputProps('storageMb')}
        />
        <NumberInput
          label={t('mediaDays')}
          placeholder={t('forever')}
          {...WHOLE}
          {...form.getInputProps('mediaDays')}
        />
      </SimpleGrid>
      {form.values.mediaDays !== '' && (
        <Text size="sm" c="dimmed">
          {t('mediaWarning')}
        </Text>
      )}
      <Input.Wrapper label={t('includes')} labelElement="div">
        <SimpleGrid cols={2} verticalSpacing="sm" mt={6}>
          {gates.map((gate) => (
            <Checkbox key={gate} label={t(`gates.${gate}`)} {...ticked(gate)} />
          ))}
        </SimpleGrid>
      </Input.Wrapper>
      <Switch label={t('public')} description={t('publicHint')} {...ticked('isPublic')} />
      <Switch label={t('premium')} description={t('premiumHint')} {...ticked('isPremium')} />
    </FormDialog>
  );
}
