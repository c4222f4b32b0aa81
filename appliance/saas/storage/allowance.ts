import { PlatformOption } from '../../accounts/platform-options.ts';
import { limits, MB } from '../../contract/limits.ts';
import { FileLimits } from '../../contract/site-admin.ts';
import type { Actor } from '../../platform/actor.ts';
import type { Reader } from '../../platform/db/reader.ts';
import type { Allowance } from '../../platform/files/files.ts';
import { storageOf } from './usage.ts';

const WARN_FROM = 0.8;

export const fileLimits = new PlatformOption('files', FileLimits, {
  uploadMb: limits.agentUploads.file / MB,
  incomingMb: limits.incomingFileBytes / MB,
});

export const allowanceIn =
  (db: Reader): Allowance =>
  async (tenantId, source) => {
    const [{ uploadMb, incomingMb }, storage] = await Promise.all([
      fileLimits.read(db),
      storageOf(db, tenantId),
    ]);
    return {
      file: { upload: uploadMb, channel: incomingMb, recording: Infinity }[source] * MB,
      room: storage ? storage.quota - storage.used : Infinity,
    };
  };

export async function storageWarningFor(db: Reader, actor: Actor) {
  const storage = actor.profile === 'admin' ? await storageOf(db, actor.tenantId) : null;
  return storage && storage.used >= storage.quota * WARN_FROM ? storage : null;
}
