import { join } from 'node:path';
import type { Config } from '../config.ts';
import { folderStore } from './folder-store.ts';
import type { FileStore } from './store.ts';

/** New files go to the bucket, and older ones are served from the folder until they have been moved. */
function bucketAfterFolder(bucket: FileStore, folder: FileStore): FileStore {
  return {
    ...bucket,
    // A move writes to the bucket before it removes from the folder, so this order never misses a file.
    read: async (key, range) => (await folder.read(key, range)) ?? bucket.read(key, range),
    sizeOf: async (key) => (await folder.sizeOf(key)) ?? bucket.sizeOf(key),
    remove: (key) => folder.remove(key).then(() => bucket.remove(key)),
  };
}

/** The bucket's library is large, so it is loaded only where there is one. */
export async function openStores(config: Pick<Config, 'home' | 'bucket'>) {
  const folder = folderStore(join(config.home, 'media'));
  const bucket = config.bucket && (await import('./bucket-store.ts')).bucketStore(config.bucket);
  return { folder, bucket, inUse: bucket ? bucketAfterFolder(bucket, folder) : folder };
}
