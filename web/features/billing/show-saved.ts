import { t } from 'i18next';
import { refresh } from '../../api/query-client.ts';
import { notifySuccess } from '../../ui/notify.ts';

export const showSaved = () => refresh('payments').then(() => notifySuccess(t('site:saved')));
