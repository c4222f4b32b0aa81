import { useQuery } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import { BUILT_IN, getExtras, getSite, type Site } from '../../appliance/contract/site.ts';
import { call } from './client.ts';
import { createStore } from './store.ts';

/** In milliseconds. */
const START_PATIENCE = 5000;
const EXTRAS_REFRESH = 300_000;

export const site = createStore<Site>({
  name: BUILT_IN.name,
  palette: null,
  iconUrl: null,
  logoUrl: null,
  darkLogoUrl: null,
  canSignUp: false,
  canRecoverPassword: false,
});

export const useSite = () => useSyncExternalStore(site.subscribe, site.get);

/** Without an answer the app opens in its built-in look, and its own calls say what is wrong. */
export const loadSite = () => call(getSite, { timeout: START_PATIENCE }).then(site.set, () => {});

export const useExtras = () =>
  useQuery({
    queryKey: ['extras'],
    queryFn: ({ signal }) => call(getExtras, { signal }),
    refetchInterval: EXTRAS_REFRESH,
  }).data;
