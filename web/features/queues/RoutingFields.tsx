import { Select, Switch, TagsInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { useTranslation } from 'react-i18next';
import { limits } from '../../../appliance/contract/limits.ts';
import type { Queue } from '../../../appliance/contract/queues.ts';
import { useQueues } from '../../api/directory.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { optionsOf } from '../../ui/options.ts';
import { useIntegrations } from '../integrations/queries.ts';
import { WordingField } from '../settings/WordingField.tsx';

const NONE = 0;

export const routingValues = (queue: Queue | undefined) => ({
  keywords: queue?.keywords ?? [],
  transferMessage: queue?.transferMessage ?? '',
  checkOnlineUsers: queue?.checkOnlineUsers ?? true,
  fallbackQueueId: queue?.fallbackQueueId ?? NONE,
  noUsersMessage: queue?.noUsersMessage ?? '',
  integrationId: queue?.integrationId ?? NONE,
  startIntegrationOnTransfer: queue?.startIntegrationOnTransfer ?? false,
});

type Values = ReturnType<typeof routingValues>;

interface Props {
  queue: Queue | undefined;
  values: Values;
  bind: UseFormReturnType<Values>['getInputProps'];
}

export function RoutingFields({ queue, values, bind }: Props) {
  const { t } = useTranslation('queueRouting');
  const others = useQueues().data?.queues.filter(({ id }) => id !== queue?.id);
  const integrations = useIntegrations().data?.integrations ?? [];
  const isInUse = JSON.stringify(routingValues(queue)) !== JSON.stringify(routingValues(undefined));

  return (
    <Disclosure label={t('title')} isNeeded={isInUse}>
      <TagsInput
        label={t('keywords')}
        description={t('keywordsHint')}
        maxTags={limits.keywords}
        {...bind('keywords')}
      />
      <WordingField
        label={t('transferMessage')}
        description={t('transferHint')}
        {...bind('transferMessage')}
      />
      <Switch label={t('checkOnlineUsers')} {...bind('checkOnlineUsers', { type: 'checkbox' })} />
      {values.checkOnlineUsers && (
        <>
          <Select
            label={t('fallback')}
            allowDeselect={false}
            data={[{ value: NONE, label: t('stay') }, ...optionsOf(others)]}
            {...bind('fallbackQueueId')}
          />
          <WordingField label={t('noUsersMessage')} {...bind('noUsersMessage')} />
        </>
      )}
      {integrations.length > 0 && (
        <Select
          label={t('integration')}
          allowDeselect={false}
          data={[{ value: NONE, label: t('noIntegration') }, ...optionsOf(integrations)]}
          {...bind('integrationId')}
        />
      )}
      {values.integrationId !== NONE && (
        <Switch
          label={t('onTransfer')}
          {...bind('startIntegrationOnTransfer', { type: 'checkbox' })}
        />
      )}
    </Disclosure>
  );
}
