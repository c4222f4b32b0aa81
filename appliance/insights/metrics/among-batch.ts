import { isIn, type Sql, type Value } from '../../platform/db/sql.ts';

/**
 * `isIn`, with the list filled up to a power of two. Batches come in every size, and a statement
 * for each would push the desk's own out of the connections' caches.
 */
export function amongBatch(column: Sql, values: readonly Value[]): Sql {
  const length = 2 ** Math.ceil(Math.log2(values.length));
  return isIn(
    column,
    Array.from({ length }, (_, index) => values[index % values.length] ?? null),
  );
}
