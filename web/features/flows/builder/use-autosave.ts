import { useWindowEvent } from '@mantine/hooks';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Graph } from '../../../../appliance/contract/flow-graph.ts';
import { type FlowDraft, getFlow, saveDraft } from '../../../../appliance/contract/flows.ts';
import { call } from '../../../api/client.ts';

const AFTER_TYPING = 700;

/** Keeps the server's draft equal to `graph`, one save at a time. */
export function useAutosave(opened: FlowDraft, graph: Graph) {
  const params = { id: opened.id };
  const stored = useRef({ graph, revision: opened.revision });
  const line = useRef<Promise<unknown>>(Promise.resolve());
  const [saved, setSaved] = useState(graph);
  const [failure, setFailure] = useState<unknown>(null);
  const isSaved = saved === graph;

  /** Gives the revision that holds the present graph. With `overwrite`, whatever anyone else has saved is replaced. */
  function save({ overwrite = false } = {}): Promise<number> {
    const turn = line.current.then(async () => {
      if (stored.current.graph !== graph || overwrite) {
        const { revision } = overwrite ? await call(getFlow, { params }) : stored.current;
        const reply = await call(saveDraft, { params, body: { graph, revision } });
        stored.current = { graph, revision: reply.revision };
      }
      setSaved(graph);
      setFailure(null);
      return stored.current.revision;
    });
    line.current = turn.catch(setFailure);
    return turn;
  }

  const saveSoon = useEffectEvent(() => void save().catch(() => {}));
  useEffect(() => {
    const timer = setTimeout(saveSoon, AFTER_TYPING);
    return () => clearTimeout(timer);
  }, [graph]);
  useWindowEvent('beforeunload', (event) => isSaved || event.preventDefault());

  return { save, isSaved, failure };
}

export type Autosave = ReturnType<typeof useAutosave>;
