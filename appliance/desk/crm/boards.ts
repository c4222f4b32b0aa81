import type { Rights } from '../../platform/actor.ts';
import { sql, type Sql } from '../../platform/db/sql.ts';
import type { LaneRow } from './tables.ts';

// A board is named by its user's id. Those of the way of working that is not in use are kept, unseen.

export const SHARED = 0;

export const boardOf = (lane: Pick<LaneRow, 'user_id'>) => lane.user_id ?? SHARED;

/** The one whose cards the viewer may move. */
export const ownBoard = (viewer: Pick<Rights, 'userId' | 'settings'>) =>
  viewer.settings.lanePerUser ? viewer.userId : SHARED;

export const managesOwnBoard = (viewer: Rights) =>
  viewer.settings.lanePerUser || viewer.profile === 'admin';

const readsColleagues = ({ settings, profile }: Rights) =>
  settings.lanePerUser && (settings.shareCrm || profile === 'admin');

export const readsBoard = (viewer: Rights, board: number) =>
  readsColleagues(viewer) ? board !== SHARED : board === ownBoard(viewer);

/** `readsBoard`, in SQL. */
export const readableBoard = (viewer: Rights, board: Sql) =>
  readsColleagues(viewer) ? sql`${board} <> ${SHARED}` : sql`${board} = ${ownBoard(viewer)}`;
