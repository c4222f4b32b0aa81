import { Button, Group, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Channel } from '../../../appliance/contract/channels.ts';
import { listParked, type ParkedPayload } from '../../../appliance/contract/diagnostics.ts';
import { call } from '../../api/client.ts';
import { formatDateTime } from '../../i18n/format.ts';
import { Dialog, DialogActions } from '../../ui/Dialog.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { notifyError } from '../../ui/notify.ts';
import { discard, replay } from './actions.ts';
import classes from './channels.module.css';

export function ParkedDialog({ channel, onClose }: { channel: Channel; onClose: () => void }) {
  const { t } = useTranslation(['channels', 'common']);
  const query = useQuery({
    queryKey: ['parked', channel.id],
    queryFn: ({ signal }) => call(listParked, { params: { id: channel.id }, signal }),
    staleTime: 0,
  });
  return (
    <Dialog title={t('parked.title', { name: channel.name })} size="lg" onClose={onClose}>
      <Loaded query={query}>
        {({ payloads, count }) =>
          count === 0 ? (
            <EmptyState
              icon={IconCircleCheck}
              title={t('parked.empty.title')}
              description={t('parked.empty.description')}
            />
          ) : (
            <>
              <Text size="sm">
                {t('parked.description')}{' '}
                {count > payloads.length &&
                  t('parked.latest', { shown: payloads.length, total: count })}
              </Text>
              <ul className={classes.records}>
                {payloads.map((parked) => (
                  <ParkedItem key={parked.id} parked={parked} />
                ))}
              </ul>
            </>
          )
        }
      </Loaded>
      <DialogActions>
        <Button onClick={onClose}>{t('common:done')}</Button>
      </DialogActions>
    </Dialog>
  );
}

function indent(json: string): string {
  try {
    return JSON.stringify(JSON.parse(json), null, 2);
  } catch {
    return json;
  }
}

function ParkedItem({ parked }: { parked: ParkedPayload }) {
  const { t } = useTranslation(['channels', 'common']);
  // Asked in place: it may be the only copy of a customer's message.
  const [isAsking, setAsking] = useState(false);
  const replaying = useMutation({ mutationFn: () => replay(parked), onError: notifyError });
  const discarding = useMutation({ mutationFn: () => discard(parked), onError: notifyError });

  return (
    <li>
      <div>
        <Text size="sm" fw={600} lang="en">
          {parked.reason}
        </Text>
        <Text component="time" dateTime={parked.createdAt} size="xs" c="dimmed">
          {formatDateTime(parked.createdAt)}
        </Text>
      </div>
      <Disclosure label={t('parked.content')}>
        <pre className={classes.json}>{indent(parked.payload)}</pre>
      </Disclosure>
      <Group gap="xs">
        <Button
          size="xs"
          variant="default"
          loading={replaying.isPending}
          onClick={() => (isAsking ? setAsking(false) : replaying.mutate())}
        >
          {t(isAsking ? 'common:cancel' : 'parked.replay')}
        </Button>
        <Button
          size="xs"
          {...(isAsking ? { color: 'red' } : { variant: 'default' })}
          loading={discarding.isPending}
          // The second half of a double click is no answer.
          onClick={({ detail }) => (isAsking && detail < 2 ? discarding.mutate() : setAsking(true))}
        >
          {t(isAsking ? 'parked.discardForGood' : 'parked.discard')}
        </Button>
      </Group>
    </li>
  );
}
