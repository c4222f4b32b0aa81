import {
  Alert,
  Button,
  Divider,
  MultiSelect,
  Select,
  Stack,
  TagsInput,
  TextInput,
} from '@mantine/core';
import { IconCircleCheck, IconPlugConnected } from '@tabler/icons-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  IntegrationSettings,
  testIntegration,
  type Integration,
  type IntegrationType,
} from '../../../appliance/contract/integrations.ts';
import { limits, timings } from '../../../appliance/contract/limits.ts';
import { call } from '../../api/client.ts';
import { useQueues } from '../../api/directory.ts';
import { Dialog, DialogActions } from '../../ui/Dialog.tsx';
import { FailureAlert, reveal } from '../../ui/FailureAlert.tsx';
import { optionsOf } from '../../ui/options.ts';
import { useApiForm } from '../../ui/use-api-form.ts';
import { linkQueues, saveIntegration } from './actions.ts';
import { EditingContext, Message, Row, Toggle, useEditing, useField } from './fields.tsx';
import { TypeFields } from './TypeFields.tsx';
import { bodyOf, NO_QUEUE, startingValues, type Values } from './values.ts';

interface Props {
  type: IntegrationType;
  /** Left out to create one. */
  saved?: Integration;
  onClose: () => void;
}

export function IntegrationDialog({ type, saved, onClose }: Props) {
  const { t } = useTranslation(['integrations', 'common']);
  const queues = useQueues().data?.queues ?? [];
  const [chosenQueues, setChosenQueues] = useState<number[]>();
  const queueIds =
    chosenQueues ??
    queues.flatMap(({ id, integrationId }) => (saved && integrationId === saved.id ? id : []));
  const [isTesting, setTesting] = useState(false);
  const [proven, setProven] = useState<Values>();
  // Kept, so that a retry after a queue was refused does not create a second one.
  const id = useRef(saved?.id);

  const form = useApiForm({
    schema: IntegrationSettings,
    initialValues: startingValues(type, saved),
    toBody: (values) => bodyOf(type, values),
    async submit(settings): Promise<void> {
      setProven(undefined);
      if (isTesting) {
        await call(testIntegration, {
          body: { integrationId: id.current, settings },
          timeout: timings.send,
        });
        return setProven(form.values);
      }
      const integration = await saveIntegration(id.current, settings);
      id.current = integration.id;
      await linkQueues(integration, queues, queueIds);
      onClose();
    },
  });
  const title = saved
    ? t('editOf', { name: saved.name })
    : t('newOf', { type: t(`types.${type}.name`) });

  return (
    <Dialog title={title} size="xl" onClose={onClose}>
      <EditingContext value={{ form, type, saved }}>
        <form noValidate onSubmit={form.handleSubmit}>
          <Stack>
            <TextInput label={t('common:name')} data-autofocus {...form.getInputProps('name')} />
            <MultiSelect
              searchable
              label={t('fields.queueIds.label')}
              description={t('fields.queueIds.hint')}
              data={optionsOf(queues)}
              value={queueIds}
              onChange={setChosenQueues}
            />
            <TypeFields />
            <Divider label={t('sections.people')} labelPosition="left" />
            <PeopleFields />
            <FailureAlert error={form.failure} />
            {proven === form.values && (
              <Alert
                ref={reveal}
                color="green"
                p="sm"
                icon={<IconCircleCheck size={18} aria-hidden />}
              >
                {t('works')}
              </Alert>
            )}
          </Stack>
          <DialogActions>
            {/* First in the form, so that Enter tests and never saves by accident. */}
            <Button
              type="submit"
              variant="default"
              mr="auto"
              leftSection={<IconPlugConnected size={16} aria-hidden />}
              loading={form.isSending && isTesting}
              onClick={() => setTesting(true)}
            >
              {t('test')}
            </Button>
            <Button variant="default" visibleFrom="xs" onClick={onClose}>
              {t('common:cancel')}
            </Button>
            <Button
              type="submit"
              loading={form.isSending && !isTesting}
              onClick={() => setTesting(false)}
            >
              {t('common:save')}
            </Button>
          </DialogActions>
        </form>
      </EditingContext>
    </Dialog>
  );
}

function PeopleFields() {
  const { t } = useTranslation('integrations');
  const queues = optionsOf(useQueues().data?.queues);
  const { form } = useEditing();
  return (
    <>
      <Row>
        <Select
          allowDeselect={false}
          data={[{ value: NO_QUEUE, label: t('sameQueue') }, ...queues]}
          {...useField('transferQueueId')}
        />
        <Select
          allowDeselect={false}
          data={[{ value: NO_QUEUE, label: t('asPeople') }, ...queues]}
          {...useField('errorQueueId')}
        />
      </Row>
      <TagsInput maxTags={limits.keywords} {...useField('keywords')} />
      <Message name="transferMessage" />
      <Toggle name="checkOnlineUsers" />
      {form.values['checkOnlineUsers'] === true && <Message name="noUsersMessage" />}
    </>
  );
}
