import { Button, Group, Paper, SimpleGrid, Text, Textarea, TextInput } from '@mantine/core';
import { IconExternalLink, IconHelpCircle, IconPlayerPlay } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  createHelp,
  deleteHelp,
  HelpInput,
  listHelp,
  updateHelp,
  type HelpEntry,
} from '../../../appliance/contract/help.ts';
import { useCan } from '../../api/account.ts';
import { call } from '../../api/client.ts';
import { refresh } from '../../api/query-client.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { NewButton } from '../../ui/record-parts.tsx';
import { RecordActions } from '../../ui/RecordActions.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { useCreating } from '../../ui/use-creating.ts';
import { Framed } from './Framed.tsx';
import classes from './site.module.css';

const refreshHelp = () => refresh('help', 'extras');

export function HelpPage() {
  const { t } = useTranslation('site');
  const help = useQuery({
    queryKey: ['help'],
    queryFn: ({ signal }) => call(listHelp, { signal }),
  });
  const canEdit = useCan('platform.manage');
  const [isCreating, setCreating] = useCreating();

  return (
    <Page
      title={t('help.title')}
      description={t('help.description')}
      action={canEdit && <NewButton onClick={() => setCreating(true)}>{t('help.new')}</NewButton>}
    >
      <Loaded query={help}>
        {({ entries }) =>
          entries.length === 0 ? (
            <Paper withBorder>
              <EmptyState
                icon={IconHelpCircle}
                title={t('help.empty')}
                description={t('help.emptyHint')}
              />
            </Paper>
          ) : (
            <SimpleGrid cols={{ base: 1, sm: 2 }}>
              {entries.map((entry) => (
                <Entry key={entry.id} entry={entry} canEdit={canEdit} />
              ))}
            </SimpleGrid>
          )
        }
      </Loaded>
      {canEdit && isCreating && <HelpDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}

function Entry({ entry, canEdit }: { entry: HelpEntry; canEdit: boolean }) {
  const { t } = useTranslation('site');
  const { id, title, description, video, url } = entry;
  // YouTube hears of nobody who has not asked for a video.
  const [isWatching, setWatching] = useState(false);
  const actions = canEdit && (
    <RecordActions
      name={title}
      editor={(close) => <HelpDialog saved={entry} onClose={close} />}
      deleteTitle={t('help.deleteTitle', { name: title })}
      deleteText={t('help.deleteText')}
      onDelete={() => call(deleteHelp, { params: { id } }).then(refreshHelp)}
    />
  );

  return (
    <Panel title={title} aside={actions}>
      <Text size="sm" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        {description}
      </Text>
      <Group gap="xs" mt="sm">
        {video && (
          <Button
            variant="light"
            leftSection={<IconPlayerPlay size={16} aria-hidden />}
            onClick={() => setWatching(true)}
          >
            {t('help.watch')}
          </Button>
        )}
        {url && (
          <Button
            component="a"
            href={url}
            target="_blank"
            variant="default"
            leftSection={<IconExternalLink size={16} aria-hidden />}
          >
            {t('help.more')}
          </Button>
        )}
      </Group>
      {isWatching && (
        <Dialog title={title} size="xl" onClose={() => setWatching(false)}>
          <Framed
            title={title}
            src={`https://www.youtube-nocookie.com/embed/${video}`}
            className={classes.video}
          />
        </Dialog>
      )}
    </Panel>
  );
}

function HelpDialog({ saved, onClose }: { saved?: HelpEntry; onClose: () => void }) {
  const { t } = useTranslation('site');
  const form = useApiForm({
    schema: HelpInput,
    initialValues: { title: '', description: '', video: '', ...saved, url: saved?.url ?? '' },
    toBody: (values) => ({ ...values, url: values.url.trim() || null }),
    submit: (body) =>
      (saved ? call(updateHelp, { params: { id: saved.id }, body }) : call(createHelp, { body }))
        .then(refreshHelp)
        .then(onClose),
  });
  return (
    <FormDialog form={form} title={t(saved ? 'help.edit' : 'help.new')} size="lg" onClose={onClose}>
      <TextInput label={t('help.name')} data-autofocus {...form.getInputProps('title')} />
      <Textarea
        label={t('help.text')}
        autosize
        minRows={3}
        {...form.getInputProps('description')}
      />
      <TextInput
        label={t('help.video')}
        description={t('help.videoHint')}
        {...form.getInputProps('video')}
      />
      <TextInput
        label={t('help.url')}
        type="url"
        placeholder="https://"
        {...form.getInputProps('url')}
      />
    </FormDialog>
  );
}
