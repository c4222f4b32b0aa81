import { exportFlow } from '../../../appliance/contract/flow-file.ts';
import type { Graph } from '../../../appliance/contract/flow-graph.ts';
import { call } from '../../api/client.ts';

/** Saves the flow as a file: `graph`, or else its saved draft. */
export async function downloadFlow(id: number, graph?: Graph): Promise<void> {
  const file = await call(exportFlow, { params: { id }, body: { graph } });
  const content = new Blob([JSON.stringify(file, null, 2)], { type: 'application/json' });
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(content),
    download: `${file.name}.json`,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
