import { link, mkdir, open, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { syncFolder, writeDurably } from './durable.ts';
import type { FileStore } from './store.ts';

function nullIfMissing(error: unknown): null {
  if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return null;
  throw error;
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
  };
}
