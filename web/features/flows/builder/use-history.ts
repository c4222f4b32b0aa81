import { useReducer } from 'react';
import type { Graph } from '../../../../appliance/contract/flow-graph.ts';

const DEPTH = 100;
/** Changes to one field this close together are one change to undo. */
const ONE_GO = 1500;

interface History {
  past: Graph[];
  graph: Graph;
  future: Graph[];
  last?: { field?: string; at: number };
}

type Change = (graph: Graph) => Graph;
type Action = 'undo' | 'redo' | { change: Change; field?: string; at: number };

function reduce(history: History, action: Action): History {
  const { past, graph, future, last } = history;
  if (action === 'undo') {
    const before = past.at(-1);
    return before
      ? { past: past.slice(0, -1), graph: before, future: [graph, ...future] }
      : history;
  }
  if (action === 'redo') {
    const [after, ...rest] = future;
    return after ? { past: [...past, graph], graph: after, future: rest } : history;
  }
  const goesOn = action.field && last?.field === action.field && action.at - last.at < ONE_GO;
  return {
    past: goesOn ? past : [...past.slice(1 - DEPTH), graph],
    graph: action.change(graph),
    future: [],
    last: action,
  };
}

export function useHistory(first: Graph) {
  const [{ past, graph, future }, dispatch] = useReducer(reduce, {
    past: [],
    graph: first,
    future: [],
  });
  return {
    graph,
    edit: (change: Change, field?: string) => dispatch({ change, field, at: Date.now() }),
    undo: past.length > 0 ? () => dispatch('undo') : undefined,
    redo: future.length > 0 ? () => dispatch('redo') : undefined,
  };
}
