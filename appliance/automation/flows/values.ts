import { variablesIn, type Graph } from '../../contract/flow-graph.ts';
import { foldLine } from '../../contract/folding.ts';
import { jsonIn } from '../../platform/json-text.ts';

/** Variables by name. Of two whose names differ only in case or accents, the later wins. */
export type Values = Readonly<Record<string, string>>;

/** The flow's own variables are empty until they are filled, and then come before the contact's. */
export function valuesIn(graph: Graph, own: Iterable<[string, string]>, outer: Values): Values {
  const named = [
    ...variablesIn(graph).map((name) => [name, ''] as const),
    ...Object.entries(outer),
    ...own,
  ];
  return Object.fromEntries(named.map(([name, value]) => [foldLine(name), value]));
}

export const valueNamed = (values: Values, name: string) =>
  Object.entries(values).findLast(([key]) => foldLine(key) === foldLine(name))?.[1] ?? '';

/** Reads `R$ 1.234,56` as Brazilians write it and `1234.56` as servers do. */
export function numberIn(text: string): number {
  const [, written = ''] = /^[^\d-]*(-?\d+(?:[.,]\d+)*)\D*$/.exec(text) ?? [];
  if (/^-?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/.test(written))
    return Number(written.replaceAll('.', '').replace(',', '.'));
  if (/^-?\d{1,3}(,\d{3})+\.\d+$/.test(written)) return Number(written.replaceAll(',', ''));
  return written ? Number(written.replace(',', '.')) : NaN;
}

/** As one JSON value: a number, true or false if it reads as one, null if empty, and otherwise text. */
export function asJsonValue(value: string): string {
  if (value === '') return 'null';
  // As written, so that a long id keeps every digit.
  if (/^(true|false|-?(0|[1-9]\d*))$/.test(value)) return value;
  const number = /^(R?\$ ?)?-?[\d.,]+$/.test(value) ? numberIn(value) : NaN;
  return JSON.stringify(Number.isFinite(number) ? number : value);
}

/** What a response has at a path such as `items[0].status`, as text. An empty path is the whole of it. */
export function valueAt(body: string, path: string): string {
  let value = jsonIn(body);
  if (value === undefined) value = body;
  for (const key of path.match(/[^.[\]]+/g) ?? []) {
    const owner = typeof value === 'object' ? value : null;
    value = owner && Object.getOwnPropertyDescriptor(owner, key.trim())?.value;
  }
  if (value === null || value === undefined) return '';
  // PostgreSQL cannot store a null character.
  return (typeof value === 'string' ? value : JSON.stringify(value)).replaceAll('\0', '');
}
