import { useSyncExternalStore } from 'react';
import { createStore } from '../../api/store.ts';

const MINUTE = 60_000;

// One timer for every row.
const now = createStore(Date.now());
setInterval(() => now.set(Date.now()), MINUTE / 4);

/** Whole minutes since an instant, kept up to date. Negative before it. */
export const useMinutesSince = (instant: string) =>
  useSyncExternalStore(now.subscribe, () => Math.floor((now.get() - Date.parse(instant)) / MINUTE));

export function inLargestUnit(minutes: number) {
  if (minutes < 60) return ['minutes', minutes] as const;
  const hours = Math.floor(minutes / 60);
  return hours < 24 ? (['hours', hours] as const) : (['days', Math.floor(hours / 24)] as const);
}
