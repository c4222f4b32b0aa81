import { t } from 'i18next';
import {
  createIntegration,
  deleteIntegration,
  updateIntegration,
  type Integration,
  type IntegrationSettings,
} from '../../../appliance/contract/integrations.ts';
import { updateQueue, type Queue } from '../../../appliance/contract/queues.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { refresh } from '../../api/query-client.ts';
import { notifySuccess } from '../../ui/notify.ts';

export const saveIntegration = (id: number | undefined, body: IntegrationSettings) =>
  id === undefined
    ? call(createIntegration, { body })
    : call(updateIntegration, { params: { id }, body });

/** Makes it the integration of these queues, and of no other. */
export async function linkQueues(
  { id, name }: Integration,
  queues: Queue[],
  wanted: number[],
): Promise<void> {
  for (const queue of queues) {
    const isWanted = wanted.includes(queue.id);
    if (isWanted !== (queue.integrationId === id))
      await call(updateQueue, {
        params: { id: queue.id },
        body: { integrationId: isWanted ? id : null },
      });
  }
  await Promise.all([refreshList('integrations'), refresh('queues')]);
  notifySuccess(t('integrations:saved', { name }));
}

export const removeIntegration = ({ id }: Integration) =>
  call(deleteIntegration, { params: { id } }).then(() => refreshList('integrations'));
