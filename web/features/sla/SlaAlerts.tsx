import type { FloatingPosition } from '@mantine/core';
import { useCan } from '../../api/account.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { useSlaAlerts } from './alerts.ts';

const SlaBell = onDemand(async () => (await import('./SlaBell.tsx')).SlaBell);

/** A supervisor's alerts about deadlines. Nothing is shown, or downloaded, until there is one. */
export function SlaAlerts({ position }: { position: FloatingPosition }) {
  const alerts = useSlaAlerts(useCan('panel.view')).data?.alerts;
  return alerts?.length ? <SlaBell alerts={alerts} position={position} /> : null;
}
