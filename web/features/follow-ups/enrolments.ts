import { t } from 'i18next';
import type { Sent } from '../../../appliance/contract/endpoint.ts';
import { setEnrolment, setEnrolments } from '../../../appliance/contract/follow-ups.ts';
import { timings } from '../../../appliance/contract/limits.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { formatNumber } from '../../i18n/format.ts';
import { notifySuccess } from '../../ui/notify.ts';

export const enrolOne = (id: number, followUpId: number | null) =>
  call(setEnrolment, { params: { id }, body: { followUpId } }).then(() => refreshList('followUps'));

export async function enrolMany(body: Sent<typeof setEnrolments, 'body'>): Promise<void> {
  const { changed, skipped } = await call(setEnrolments, { body, timeout: timings.send });
  await refreshList('followUps');
  const count = { count: changed, shown: formatNumber(changed) };
  if (!body.followUpId) return notifySuccess(t('followUps:removed', count));
  const left = skipped > 0 ? t('followUps:skipped', { count: skipped }) : '';
  notifySuccess(`${t('campaigns:audience.added', count)} ${left}`);
}
