/** A string with the colon that makes it a key, or a variable outside any string. */
const TOKEN = /("(?:[^"\\]|\\.)*")(\s*:)?|\{\{([^{}"\n]{1,100})\}\}/g;

interface Filling {
  text(written: string): string;
  /** Gives one JSON value. */
  bare(name: string): string;
}

/** A request's body with its variables filled. Each becomes one value, so none can add to its shape. */
export const filledBody = (body: string, { text, bare }: Filling) =>
  body.replace(TOKEN, (token, quoted?: string, colon?: string, name: string = '') => {
    if (!quoted) return bare(name);
    return colon ? token : JSON.stringify(text(JSON.parse(quoted) as string));
  });

export function isJsonBody(body: string): boolean {
  try {
    JSON.parse(filledBody(body, { text: (written) => written, bare: () => 'null' }));
    return true;
  } catch {
    return false;
  }
}
