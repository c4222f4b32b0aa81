import {
  type CallLine,
  createLine,
  LineInput,
  type listLines,
  TrunkSettings,
  updateLine,
} from '../../../appliance/contract/call-lines.ts';
import type { Reply } from '../../../appliance/contract/endpoint.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { useApiForm } from '../../ui/use-api-form.ts';

export type LineSite = Omit<Reply<typeof listLines>, 'lines'>;

export function useLineForm(
  line: CallLine | undefined,
  { usualPrefixes }: LineSite,
  onSaved: () => void,
) {
  return useApiForm({
    schema: LineInput,
    initialValues: {
      ...(line?.trunk ?? { ...TrunkSettings.parse({ host: 'host' }), host: '' }),
      kind: line?.kind ?? 'sip',
      name: line?.name ?? '',
      isActive: line?.status !== 'inactive',
      secret: '',
      userIds: line?.userIds ?? [],
      queueId: line?.queueId ?? null,
      whatsappId: line?.whatsappId ?? null,
      allowedPrefixes: line?.allowedPrefixes ?? usualPrefixes.allowed,
      blockedPrefixes: line?.blockedPrefixes ?? usualPrefixes.blocked,
      maxCalls: line?.maxCalls ?? 10,
      records: line?.records ?? false,
    },
    toBody: ({ isActive, ...values }) => ({
      ...values,
      status: isActive ? ('active' as const) : ('inactive' as const),
    }),
    async submit(body) {
      await (line
        ? call(updateLine, { params: { id: line.id }, body })
        : call(createLine, { body }));
      await refreshList('callLines');
      onSaved();
    },
  });
}

export type LineForm = ReturnType<typeof useLineForm>;
