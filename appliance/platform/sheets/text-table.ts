import { readSync, writeFileSync } from 'node:fs';
import { fromJson, toJson } from '../db/json.ts';

const BLOCK_LENGTH = 4096;
const BLOCKS_HELD = 100;

interface Block {
  /** The number of its first text. */
  first: number;
  position: number;
  bytes: number;
}

/**
 * A workbook's cells name their texts by number. The texts are kept in a file, a block at a time,
 * and since cells mostly ask for them in order, a few blocks in memory answer nearly all.
 */
export class TextTable {
  readonly #blocks: Block[] = [];
  readonly #held = new Map<Block, string[]>();
  /** The block that is still being filled. */
  #last = { first: 0, position: 0, length: 0, texts: [] as string[] };

  constructor(private readonly descriptor: number) {}

  add(text: string): void {
    const { first, position, texts } = this.#last;
    texts.push(text);
    if ((this.#last.length += text.length + 1) < BLOCK_LENGTH) return;
    const content = Buffer.from(toJson(texts));
    writeFileSync(this.descriptor, content);
    this.#blocks.push({ first, position, bytes: content.length });
    this.#last = {
      first: first + texts.length,
      position: position + content.length,
      length: 0,
      texts: [],
    };
  }

  at(index: number): string | undefined {
    if (index >= this.#last.first) return this.#last.texts[index - this.#last.first];
    const block = this.#blockOf(index);
    return block && this.#textsOf(block)[index - block.first];
  }

  #blockOf(index: number): Block | undefined {
    let [low, high] = [0, this.#blocks.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.#blocks[middle]?.first ?? 0) <= index) low = middle;
      else high = middle - 1;
    }
    return this.#blocks[low];
  }

  #textsOf(block: Block): string[] {
    const held = this.#held.get(block);
    if (held) return held;
    const content = Buffer.allocUnsafe(block.bytes);
    readSync(this.descriptor, content, 0, block.bytes, block.position);
    const texts = fromJson<string[]>(content.toString());
    if (this.#held.size >= BLOCKS_HELD) this.#held.clear();
    this.#held.set(block, texts);
    return texts;
  }
}
