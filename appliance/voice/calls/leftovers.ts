import type { LineKind } from '../../contract/phone.ts';
import { MINUTE } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Platform } from '../../platform/platform.ts';
import type { VoiceProvider } from '../../providers/voice/port.ts';
import { calls } from '../tables.ts';
import { closeCall } from './log.ts';
import { keepRecording } from './recordings.ts';
import { waveOf } from './wave.ts';

/** By then the other side has hung up by itself. */
const TIDY_FOR = 10 * MINUTE;

/** The rows that the index `calls_unfinished` holds. */
export const UNFINISHED = sql`(ended_at is null or trace is not null)`;

/**
 * Finishes what the rows say is unfinished: closes the log of a call that a crash cut short and
 * hangs up its legs, and turns each ended call's audio into its recording.
 */
export async function finishLeftovers(
  platform: Platform,
  providerOf: (kind: LineKind) => Promise<VoiceProvider>,
  isLive: (id: number) => boolean,
): Promise<void> {
  const { db, clock, log } = platform;
  for (const { id } of await db.all<{ id: number }>(
    sql`select id from calls where ${UNFINISHED}`,
  )) {
    if (isLive(id)) continue;
    const find = () => db.acrossTenants(calls).where({ id }).first();
    if ((await find())?.ended_at === null) await db.write((tx) => closeCall(tx, id, 'interrupted'));
    const call = await find();
    if (!call?.trace) continue;
    const provider = await providerOf(call.kind);
    const isOverdue = clock.now() - (call.ended_at ?? 0) > TIDY_FOR;
    if (!(await provider.tidy(call.trace)) && !isOverdue) continue;
    try {
      const { trace } = call;
      const isAwaited = call.is_recorded && !call.recording_file_key && !call.recording_loss;
      const wave = isAwaited && (await waveOf(() => provider.recording(trace)));
      if (wave) await keepRecording(platform, call, wave);
      await provider.forget(call.trace);
    } catch (error) {
      // Its audio stays where it is, and is tried again.
      log.error({ error, callId: id }, 'a recording could not be kept');
      continue;
    }
    await db.write(async (tx) => tx.acrossTenants(calls).where({ id }).update({ trace: null }));
  }
}
