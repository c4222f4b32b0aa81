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

/** A file's key, or that of another form of it. Whatever else lies in a store is not ours. */
export const isFileKey = (name: string) => /^\d+\/[\da-f]{2}\/[\da-f]{30}(\.\w+)?$/.test(name);

/** Where bytes live, under keys that we generate. */
export interface FileStore {
  /** Resolves once the bytes are durable. Nobody reads a part of them, and if `content` throws, nothing is left behind. */
  write(key: string, content: AsyncIterable<Buffer>): Promise<void>;
  /** Null if there is no such file. */
  read(key: string, range?: ByteRange): Promise<Readable | null>;
  /** Null if there is no such file. */
  sizeOf(key: string): Promise<number | null>;
  /** Gives the same bytes a second key without reading them. False if it could not. */
  link?(key: string, newKey: string): Promise<boolean>;
  remove(key: string): Promise<void>;
  /** Of every whole file, in no order. */
  keys(): AsyncIterable<string>;
  /** The same in every process that sees the same files. */
  identify(): Promise<string>;
}
