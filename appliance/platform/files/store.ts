import type { Readable } from 'node:stream';

export interface StoredFile {
  key: string;
  /** As its sender named it. Only ever shown, never part of a path. */
  name: string;
  mimeType: string;
  size: number;
}

export interface ByteRange {
  from: number;
  /** Inclusive. */
  to: number;
}

/** Where bytes live, under keys that we generate. */
export interface FileStore {
  /** Resolves once the bytes are durable. Nobody reads a part of them, and if `content` throws, nothing is left behind. */
  write(key: string, content: AsyncIterable<Buffer>): Promise<void>;
  /** Null if there is no such file. */
  read(key: string, range?: ByteRange): Promise<Readable | null>;
  /** Null if there is no such file. */
  sizeOf(key: string): Promise<number | null>;
  /** Gives the same bytes a second key without taking more room. False if it could not. */
  link?(key: string, newKey: string): Promise<boolean>;
  remove(key: string): Promise<void>;
}
