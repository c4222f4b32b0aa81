import { Fieldset, Grid, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { ExtrasInput, setExtras } from '../../../appliance/contract/site-admin.ts';
import { LinkIcon, Tone } from '../../../appliance/contract/site.ts';
import { call } from '../../api/client.ts';
import { useApiForm } from '../../ui/use-api-form.ts';
import { FormPanel, showSaved } from './FormPanel.tsx';

type Link = NonNullable<ExtrasInput['joker']>;

const BLANK: Link = { label: '', icon: 'link', url: '' };
const unlessBlank = (link: Link) => (link.label || link.url ? link : null);

export function ExtrasPanel({ saved }: { saved: ExtrasInput }) {
  const { t } = useTranslation('site');
  const form = useApiForm({
    schema: ExtrasInput,
    initialValues: {
      banner: saved.banner ?? { text: '', tone: 'info' as const },
      joker: saved.joker ?? BLANK,
      link1: saved.link1 ?? BLANK,
      link2: saved.link2 ?? BLANK,
    },
    toBody: ({ banner, joker, link1, link2 }) => ({
      banner: banner.text.trim() ? banner : null,
      joker: unlessBlank(joker),
      link1: unlessBlank(link1),
      link2: unlessBlank(link2),
    }),
    submit: (body) => call(setExtras, { body }).then(() => showSaved()),
  });

  return (
    <FormPanel title={t('extras.title')} form={form}>
      <Grid>
        <Grid.Col span={{ base: 12, xs: 8 }}>
          <TextInput
            label={t('extras.banner')}
            description={t('extras.bannerHint')}
            {...form.getInputProps('banner.text')}
          />
        </Grid.Col>
        <Grid.Col span={{ base: 12, xs: 4 }}>
          <NativeSelect
            label={t('extras.tone')}
            data={Tone.options.map((value) => ({ value, label: t(`extras.tones.${value}`) }))}
            {...form.getInputProps('banner.tone')}
          />
        </Grid.Col>
      </Grid>
      {(['joker', 'link1', 'link2'] as const).map((name) => (
        <Fieldset key={name} legend={t(`extras.${name}`)}>
          <SimpleGrid cols={{ base: 1, xs: 3 }}>
            <TextInput label={t('extras.label')} {...form.getInputProps(`${name}.label`)} />
            <TextInput
              label={t('extras.url')}
              type="url"
              placeholder="https://"
              {...form.getInputProps(`${name}.url`)}
            />
            <NativeSelect
              label={t('extras.icon')}
              data={LinkIcon.options.map((value) => ({ value, label: t(`extras.icons.${value}`) }))}
              {...form.getInputProps(`${name}.icon`)}
            />
          </SimpleGrid>
        </Fieldset>
      ))}
    </FormPanel>
  );
}
