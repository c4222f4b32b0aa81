import { useSearchParams } from 'react-router-dom';

export type Changes = Record<string, string | string[] | null>;

/** Filters live in the address, so that a view can be reloaded, bookmarked and sent to a colleague. */
export function useAddress() {
  const [address, setAddress] = useSearchParams();

  /** Any change but the page's own goes back to the first page. */
  function change(changes: Changes): void {
    const next = new URLSearchParams(address);
    for (const [name, value] of Object.entries({ pageNumber: null, ...changes })) {
      next.delete(name);
      for (const item of [value ?? []].flat()) if (item) next.append(name, item);
    }
    setAddress(next, { replace: true });
  }

  return { address, change };
}

export type Address = ReturnType<typeof useAddress>;
