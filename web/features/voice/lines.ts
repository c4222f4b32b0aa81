import { type CallLine, deleteLine, listLines } from '../../../appliance/contract/call-lines.ts';
import { call } from '../../api/client.ts';
import { listQuery, refreshList } from '../../api/lists.ts';

export const linesQuery = listQuery(
  'callLines',
  (options) => call(listLines, options),
  undefined,
  'managed',
);

export const removeLine = ({ id }: CallLine) =>
  call(deleteLine, { params: { id } }).then(() => refreshList('callLines'));
