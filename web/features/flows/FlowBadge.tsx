import { Badge } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Flow } from '../../../appliance/contract/flows.ts';

const colors = { inactive: 'gray', draft: 'gray', changed: 'yellow', published: 'green' };

function standingOf({ isActive, version, hasChanges }: Flow): keyof typeof colors {
  if (!isActive) return 'inactive';
  if (version === null) return 'draft';
  return hasChanges ? 'changed' : 'published';
}

export function FlowBadge({ flow }: { flow: Flow }) {
  const { t } = useTranslation('flows');
  const standing = standingOf(flow);
  return (
    <Badge color={colors[standing]} flex="none">
      {t(`standing.${standing}`)}
    </Badge>
  );
}
