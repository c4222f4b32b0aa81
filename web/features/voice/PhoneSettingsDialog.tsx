import { Group, NumberInput, SimpleGrid, Switch, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import {
  getPhoneSettings,
  type PhoneSettings,
  PhoneSettingsInput,
  setPhoneSettings,
} from '../../../appliance/contract/call-lines.ts';
import type { Named } from '../../../appliance/contract/fields.ts';
import { call } from '../../api/client.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { SecretInput } from '../../ui/SecretInput.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';

interface Props {
  user: Named;
  onClose: () => void;
}

export function PhoneSettingsDialog({ user, onClose }: Props) {
  const { t } = useTranslation('lines');
  const query = useQuery({
    queryKey: ['phone-settings', user.id],
    queryFn: ({ signal }) => call(getPhoneSettings, { params: { id: user.id }, signal }),
    gcTime: 0,
  });
  if (query.data) return <Form user={user} saved={query.data} onClose={onClose} />;
  return (
    query.isError && (
      <Dialog title={t('user.title', { name: user.name })} onClose={onClose}>
        <Loaded query={query}>{() => null}</Loaded>
      </Dialog>
    )
  );
}

function Form({ user, saved, onClose }: Props & { saved: PhoneSettings }) {
  const { t } = useTranslation(['lines', 'common']);
  const form = useApiForm({
    schema: PhoneSettingsInput,
    initialValues: {
      mayCall: !saved.isDenied,
      hasPbx: saved.pbx !== null,
      pbx: { server: '', port: 8089, path: '/ws', user: '', password: '', ...saved.pbx },
    },
    toBody: ({ mayCall, hasPbx, pbx }) => ({ isDenied: !mayCall, pbx: hasPbx ? pbx : null }),
    submit: (body) => call(setPhoneSettings, { params: { id: user.id }, body }).then(onClose),
  });
  return (
    <FormDialog
      form={form}
      size="lg"
      title={t('user.title', { name: user.name })}
      onClose={onClose}
    >
      <Switch
        label={t('user.mayCall')}
        description={t('user.mayCallHint')}
        data-autofocus
        {...form.getInputProps('mayCall', { type: 'checkbox' })}
      />
      <Switch
        label={t('user.pbx')}
        description={t('user.pbxHint')}
        {...form.getInputProps('hasPbx', { type: 'checkbox' })}
      />
      {form.values.hasPbx && (
        <>
          <Group align="start" gap="sm">
            <TextInput
              flex="1 1 12rem"
              label={t('host')}
              placeholder={t('hostPlaceholder')}
              {...form.getInputProps('pbx.server')}
            />
            <NumberInput
              w="6rem"
              label={t('user.port')}
              allowDecimal={false}
              hideControls
              {...form.getInputProps('pbx.port')}
            />
            <TextInput w="6rem" label={t('user.path')} {...form.getInputProps('pbx.path')} />
          </Group>
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <TextInput
              label={t('username')}
              autoComplete="off"
              {...form.getInputProps('pbx.user')}
            />
            <SecretInput
              label={t('common:password')}
              autoComplete="new-password"
              placeholder={saved.pbx ? t('secretKept') : undefined}
              {...form.getInputProps('pbx.password')}
            />
          </SimpleGrid>
        </>
      )}
    </FormDialog>
  );
}
