import { link, mkdir, open, readdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { keptText, randomToken } from '../secrets.ts';
import { syncFolder, writeDurably } from './durable.ts';
import { isFileKey, type FileStore } from './store.ts';

function nullIfMissing(error: unknown): null {
  if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return null;
  throw error;
}

/** One folder at a time, since there may be millions of files. */
async function* keysUnder(root: string, folder: string): AsyncGenerator<string> {
  const entries = await readdir(join(root, folder), { withFileTypes: true }).catch(nullIfMissing);
  for (const entry of entries ?? []) {
    const key = folder + entry.name;
    if (isFileKey(key)) yield key;
    else if (/^[\da-f]+$/.test(entry.name) && !entry.isFile()) yield* keysUnder(root, `${key}/`);
  }
}

export function folderStore(root: string): FileStore {
  return {
    write: (key, content) => writeDurably(join(root, key), content),

    read: (key, range) =>
      open(join(root, key), 'r').then(
        (file) => file.createReadStream({ start: range?.from, end: range?.to }),
        nullIfMissing,
      ),

    sizeOf: (key) => stat(join(root, key)).then(({ size }) => size, nullIfMissing),

    async link(key, newKey) {
      const path = join(root, newKey);
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      try {
        await link(join(root, key), path);
      } catch {
        // Some file systems have no hard links, and the others limit how many a file has.
        return false;
      }
      await syncFolder(dirname(path));
      return true;
    },

    remove: (key) => rm(join(root, key), { force: true }),

    keys: () => keysUnder(root, ''),

    // Its path says nothing: two hosts may have one folder under two paths, or two under the same.
    identify: async () => `folder ${keptText(join(root, '.id'), () => randomToken(6))}`,
  };
}
