import { Refusal } from '../../contract/errors.ts';
import { suitsInstagram } from '../../contract/flow-problems.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { filesOf, isOnInstagram, presentFile } from './queries.ts';
import type { FlowRow } from './tables.ts';

/** For a locked flow that has just been given a channel. Publishing checks later versions. */
export async function requireFitForInstagram(db: Reader, flow: FlowRow, field: string) {
  if (flow.version === null || !(await isOnInstagram(db, flow))) return;
  const unfit = (await filesOf(db, flow))
    .filter(({ last_version }) => last_version === flow.version)
    .map(presentFile)
    .find((file) => !suitsInstagram(file));
  if (unfit)
    throw new Refusal('ERR_FLOW_NOT_FOR_INSTAGRAM', { field, name: unfit.name }, unfit.name);
}
