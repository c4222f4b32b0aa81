import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Dialog } from './Dialog.tsx';
import { ErrorState } from './ErrorState.tsx';

interface Props<Data> {
  title: string;
  /** With the title, it names what is fetched. */
  id: number;
  fetch: (signal: AbortSignal) => Promise<Data>;
  onClose: () => void;
  children: (data: Data) => ReactNode;
}

/** For a dialog that edits something fetched afresh each time it opens. */
export function Fetched<Data>({ title, id, fetch, onClose, children }: Props<Data>) {
  const saved = useQuery({
    queryKey: ['fetched', title, id],
    queryFn: ({ signal }) => fetch(signal),
    gcTime: 0,
  });
  if (saved.data) return children(saved.data);
  return (
    saved.isError && (
      <Dialog title={title} onClose={onClose}>
        <ErrorState error={saved.error} onRetry={saved.refetch} />
      </Dialog>
    )
  );
}
