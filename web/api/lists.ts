import { useQuery } from '@tanstack/react-query';
import { listBatches, type Batch } from '../../appliance/contract/batches.ts';
import { listClosingReasons } from '../../appliance/contract/closing-reasons.ts';
import type { ListName, LiveEvent } from '../../appliance/contract/events.ts';
import { listFarewells } from '../../appliance/contract/farewells.ts';
import { listOutages } from '../../appliance/contract/outages.ts';
import { listTags } from '../../appliance/contract/tags.ts';
import { call } from './client.ts';
import { live } from './live/live.ts';

/** A short list that is fetched again when an event says that it has changed. Its key is its name. */
export const listQuery = <Data>(
  name: ListName,
  fetch: (options: { signal: AbortSignal }) => Promise<Data>,
  alsoOn: (event: LiveEvent) => boolean = () => false,
  /** Tells two views of one list apart. */
  ...view: string[]
) =>
  live.query<Data>({
    queryKey: [name, ...view],
    fetch: ({ signal }) => fetch({ signal }),
    apply: (data) => data,
    outdatedBy: (event) => (event.type === 'list' && event.list === name) || alsoOn(event),
  });

/** For after a change of one's own, which must show even while events are late. */
export const refreshList = (name: ListName) => live.refetch({ queryKey: [name] });

const tagsQuery = listQuery('tags', (options) => call(listTags, options));
const reasonsQuery = listQuery('closingReasons', (options) => call(listClosingReasons, options));
const farewellsQuery = listQuery('farewells', (options) => call(listFarewells, options));
const outagesQuery = listQuery(
  'outages',
  (options) => call(listOutages, options),
  (event) => event.type === 'ticket' && event.ticket.outageId !== null,
);

const batchesQuery = live.query<{ batches: Batch[] }>({
  queryKey: ['batches'],
  fetch: ({ signal }) => call(listBatches, { signal }),
  apply(data, event) {
    if (event.type !== 'batch') return data;
    const all = [...data.batches.filter(({ id }) => id !== event.batch.id), event.batch];
    return { batches: all.filter(({ finishedAt }) => !finishedAt).sort((a, b) => a.id - b.id) };
  },
});

export const useTags = () => useQuery(tagsQuery);
export const useClosingReasons = () => useQuery(reasonsQuery);
export const useFarewells = () => useQuery(farewellsQuery);
export const useOutages = () => useQuery(outagesQuery);
/** Those under way. Needs `panel.view`. */
export const useBatches = () => useQuery(batchesQuery);
