import { Button, FileButton, Group, Input, SimpleGrid, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import {
  Brand,
  BrandPicture,
  removeBrandPicture,
  setBrand,
  uploadBrandPicture,
} from '../../../appliance/contract/site-admin.ts';
import { BUILT_IN } from '../../../appliance/contract/site.ts';
import { call } from '../../api/client.ts';
import { site, useSite } from '../../api/site.ts';
import { ColorField } from '../../ui/ColorField.tsx';
import { notifyError } from '../../ui/notify.ts';
import { useApiForm } from '../../ui/use-api-form.ts';
import { FormPanel, showSaved } from './FormPanel.tsx';
import classes from './site.module.css';

export function BrandPanel({ saved }: { saved: Brand }) {
  const { t } = useTranslation('site');
  const form = useApiForm({
    schema: Brand,
    initialValues: { name: saved.name, color: saved.color ?? BUILT_IN.color },
    toBody: ({ name, color }) => ({ name, color: color === BUILT_IN.color ? null : color }),
    submit: (body) => call(setBrand, { body }).then(() => showSaved()),
  });
  return (
    <FormPanel title={t('brand.title')} hint={t('brand.hint')} form={form}>
      <SimpleGrid cols={{ base: 1, xs: 3 }}>
        {BrandPicture.options.map((name) => (
          <PictureField key={name} name={name} />
        ))}
      </SimpleGrid>
      <TextInput label={t('brand.name')} maw="26rem" {...form.getInputProps('name')} />
      <ColorField {...form.getInputProps('color')} />
    </FormPanel>
  );
}

function PictureField({ name }: { name: BrandPicture }) {
  const { t } = useTranslation('site');
  const url = useSite()[`${name}Url`];
  const query = { ref: name };
  const change = useMutation({
    mutationFn: (file: File | null) =>
      file
        ? call(uploadBrandPicture, { query, body: {}, files: [file] })
        : call(removeBrandPicture, { query }),
    onSuccess: site.set,
    onError: notifyError,
  });
  const label = t(`brand.${name}`);

  return (
    <Input.Wrapper label={label} labelElement="div" description={t(`brand.${name}Hint`)}>
      <div className={classes.preview} data-dark={name === 'darkLogo' || undefined}>
        {url ? <img src={url} alt={label} /> : t('brand.none')}
      </div>
      <Group gap="xs" mt={6}>
        <FileButton
          key={change.submittedAt}
          accept="image/png,image/jpeg,image/webp"
          onChange={(file) => file && change.mutate(file)}
        >
          {(props) => (
            <Button
              {...props}
              size="xs"
              variant="default"
              loading={change.isPending}
              aria-label={`${t('brand.upload')}: ${label}`}
            >
              {t('brand.upload')}
            </Button>
          )}
        </FileButton>
        {url && (
          <Button
            size="xs"
            variant="default"
            aria-label={`${t('brand.remove')}: ${label}`}
            onClick={() => change.mutate(null)}
          >
            {t('brand.remove')}
          </Button>
        )}
      </Group>
    </Input.Wrapper>
  );
}
