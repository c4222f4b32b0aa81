import { t } from 'i18next';
import { useSyncExternalStore } from 'react';
import { accountQuery } from '../api/account.ts';
import { queryClient } from '../api/query-client.ts';
import { createStore } from '../api/store.ts';
import { notifyWarning } from '../ui/notify.ts';
import { chime } from './chime.ts';
import { claim } from './claim.ts';
import { isInFrontAnywhere, isInFrontHere } from './front.ts';

export interface Alert {
  /** Names this piece of news alike in every tab, so that only one of them tells it. */
  key: string;
  title: string;
  body: string;
  /**
   * The route that a click opens. A notification replaces an earlier one with the same path, and
   * none is given while a focused tab shows it.
   */
  path: string;
}

/** How long a tab lets a better placed one go first, in milliseconds. */
const HEAD_START = 150;

const notificationPermission = () =>
  'Notification' in window && isSecureContext ? Notification.permission : 'unsupported';

const answers = createStore(0);

export const useNotificationPermission = () =>
  useSyncExternalStore(answers.subscribe, notificationPermission);

/** Call it only from a click. */
export async function askToNotify(): Promise<void> {
  const wasDenied = notificationPermission() === 'denied';
  const answer = await Notification.requestPermission();
  answers.set(answers.get() + 1);
  if (wasDenied && answer === 'denied') notifyWarning(t('alerts:blocked'));
}

/** Plays a sound, unless the user turned it off, and shows a desktop notification if allowed. */
export function notifyUser(alert: Alert): void {
  if (isInFrontHere(alert.path)) return void claim(alert.key);
  // A tab that was never touched may not play a sound.
  const turn = navigator.userActivation.hasBeenActive ? 1 : 2;
  setTimeout(() => void tell(alert), turn * HEAD_START);
}

async function tell({ key, title, body, path }: Alert): Promise<void> {
  if ((await isInFrontAnywhere(path)) || !(await claim(key))) return;
  const isMuted = queryClient.getQueryData(accountQuery.queryKey)?.configs.sound === false;
  // Where the page may not ring, the notification does.
  const silent = isMuted || (await chime());
  if (notificationPermission() !== 'granted') return;

  const options = { body, tag: path, data: path, icon: 'brand/icon-192.png', silent };
  try {
    const notification = new Notification(title, options);
    notification.addEventListener('click', () => {
      window.focus();
      location.hash = path;
      notification.close();
    });
  } catch {
    // Phones show notifications only through the service worker.
    await (await navigator.serviceWorker.getRegistration())?.showNotification(title, options);
  }
}
