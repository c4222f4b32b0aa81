import { Badge, Button, Group, Switch, Text } from '@mantine/core';
import { IconWebhook } from '@tabler/icons-react';
import { useInfiniteQuery, useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  listDeliveries,
  redeliver,
  renewSigningKey,
  type Delivery,
} from '../../../appliance/contract/deliveries.ts';
import { call } from '../../api/client.ts';
import { refresh } from '../../api/query-client.ts';
import { formatDateTime } from '../../i18n/format.ts';
import { CopyField } from '../../ui/CopyField.tsx';
import { Dialog, DialogActions } from '../../ui/Dialog.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { notifyError } from '../../ui/notify.ts';
import classes from '../channels/channels.module.css';
import { Fault } from '../integrations/Fault.tsx';

const REFRESH_EVERY = 3000;
const colors = { pending: 'yellow', delivered: 'green', failed: 'red' };

interface Props {
  of: { whatsappId: number } | { integrationId: number } | { apiConfigId: number };
  name: string;
  onClose: () => void;
}

export function DeliveryLogDialog({ of, name, onClose }: Props) {
  const { t } = useTranslation(['integrations', 'common']);
  const [onlyFailed, setOnlyFailed] = useState(false);
  const log = useInfiniteQuery({
    queryKey: ['deliveries', of, onlyFailed],
    queryFn: ({ signal, pageParam }) =>
      call(listDeliveries, {
        query: { ...of, status: onlyFailed ? 'failed' : undefined, before: pageParam || undefined },
        signal,
      }),
    initialPageParam: 0,
    getNextPageParam: ({ deliveries, hasMore }) => (hasMore ? deliveries.at(-1)?.id : null),
    select: ({ pages }) => pages.flatMap(({ deliveries }) => deliveries),
    refetchInterval: REFRESH_EVERY,
    gcTime: 0,
  });

  return (
    <Dialog title={t('deliveries.title', { name })} size="xl" onClose={onClose}>
      <SigningKey />
      <Switch
        mt="md"
        label={t('deliveries.onlyFailed')}
        checked={onlyFailed}
        onChange={() => setOnlyFailed(!onlyFailed)}
      />
      <Loaded query={log}>
        {(deliveries) =>
          deliveries.length === 0 ? (
            <EmptyState
              icon={IconWebhook}
              title={t('deliveries.empty.title')}
              description={t('deliveries.empty.description')}
            />
          ) : (
            <ul className={classes.records}>
              {deliveries.map((delivery) => (
                <Entry key={delivery.id} delivery={delivery} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <DialogActions>
        {log.hasNextPage && (
          <Button
            variant="default"
            loading={log.isFetchingNextPage}
            onClick={() => void log.fetchNextPage()}
          >
            {t('deliveries.more')}
          </Button>
        )}
        <Button onClick={onClose}>{t('common:done')}</Button>
      </DialogActions>
    </Dialog>
  );
}

function Entry({ delivery }: { delivery: Delivery }) {
  const { t } = useTranslation('integrations');
  const { id, event, status, attempts, fault, createdAt, nextAttemptAt, payload } = delivery;
  const again = useMutation({
    mutationFn: () => call(redeliver, { params: { id } }).then(() => refresh('deliveries')),
    onError: notifyError,
  });
  const facts = [
    formatDateTime(createdAt),
    attempts > 0 && t('deliveries.attempts', { count: attempts }),
    attempts > 0 && nextAttemptAt && t('deliveries.next', { when: formatDateTime(nextAttemptAt) }),
  ];

  return (
    <li>
      <Group gap="xs" wrap="nowrap">
        <Text size="sm" fw={600} lang="en" flex={1}>
          {event}
        </Text>
        <Badge color={colors[status]} flex="none">
          {t(`deliveries.status.${status}`)}
        </Badge>
        <Button
          size="xs"
          variant="default"
          flex="none"
          loading={again.isPending}
          onClick={() => again.mutate()}
        >
          {t('deliveries.again')}
        </Button>
      </Group>
      <Text size="xs" c="dimmed">
        {facts.filter(Boolean).join(' · ')}
      </Text>
      {fault && <Fault fault={fault} />}
      <Disclosure label={t('deliveries.content')}>
        <pre className={classes.json}>{JSON.stringify(payload, null, 2)}</pre>
      </Disclosure>
    </li>
  );
}

function SigningKey() {
  const { t } = useTranslation('integrations');
  const renewal = useMutation({
    mutationFn: () => call(renewSigningKey),
    onError: notifyError,
    gcTime: 0,
  });
  return (
    <Disclosure label={t('deliveries.key.action')}>
      <Text size="sm">{t('deliveries.key.description')}</Text>
      {renewal.data ? (
        <CopyField label={t('deliveries.key.action')} value={renewal.data.key} />
      ) : (
        <Button
          variant="default"
          mr="auto"
          loading={renewal.isPending}
          onClick={() => renewal.mutate()}
        >
          {t('deliveries.key.renew')}
        </Button>
      )}
    </Disclosure>
  );
}
