import { useQuery } from '@tanstack/react-query';
import { ReactFlowProvider } from '@xyflow/react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { getFlow } from '../../../appliance/contract/flows.ts';
import { call } from '../../api/client.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Builder } from './builder/Builder.tsx';
import { FLOWS_PATH, useFlowChoices } from './queries.ts';

const SKELETON = [56, 480];

function OpenFlow({ id }: { id: number }) {
  const choices = useFlowChoices();
  // Read once for each visit: from then on, the builder's own copy is the newer.
  const draft = useQuery({
    queryKey: ['flowDraft', id],
    queryFn: ({ signal }) => call(getFlow, { params: { id }, signal }),
    staleTime: Infinity,
    gcTime: 0,
  });
  return (
    <Loaded query={draft} skeleton={SKELETON}>
      {(opened) => (
        <Loaded query={choices} skeleton={SKELETON}>
          {(known) => (
            <ReactFlowProvider>
              <Builder opened={opened} choices={known} />
            </ReactFlowProvider>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

export function BuilderPage() {
  const id = Number(useSearchParams()[0].get('id'));
  return id > 0 ? <OpenFlow key={id} id={id} /> : <Navigate to={FLOWS_PATH} replace />;
}
