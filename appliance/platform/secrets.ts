import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  hkdfSync,
  randomBytes,
  timingSafeEqual,
} from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SetupError } from './config.ts';

const NONCE = 12;
const TAG = 16;

export const randomToken = (bytes = 32) => randomBytes(bytes).toString('base64url');

/** Random tokens are stored only as this, so a copy of the database opens no session. */
export const fingerprint = (token: string) =>
  createHash('sha256').update(token).digest('base64url');

/** What a file says, which is made the first time that any process asks. */
export function keptText(path: string, make: () => string): string {
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    const draft = `${path}.${randomToken(6)}`;
    writeFileSync(draft, `${make()}\n`, { mode: 0o600, flush: true });
    try {
      // Linking fails if another process got there first, and then both use what it wrote.
      linkSync(draft, path);
    } catch (error) {
      if (!existsSync(path)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(path, 'utf8').trim();
}

function loadMasterKey(path: string): Buffer {
  const key = Buffer.from(
    keptText(path, () => randomBytes(32).toString('hex')),
    'hex',
  );
  if (key.length !== 32) throw new SetupError(`${path} is damaged; restore it from a backup`);
  return key;
}

/** Encrypts and signs with keys derived from the data folder's master key. */
export class Secrets {
  private readonly sealing: Buffer;
  private readonly signing: Buffer;

  constructor(home: string) {
    const master = loadMasterKey(join(home, 'keys', 'master.key'));
    const derive = (use: string) => Buffer.from(hkdfSync('sha256', master, '', use, 32));
    this.sealing = derive('sealing');
    this.signing = derive('signing');
  }

  /** `owner` is bound in, so a sealed value copied to another owner's row does not open. */
  seal(owner: string, text: string): string {
    const nonce = randomBytes(NONCE);
    const cipher = createCipheriv('aes-256-gcm', this.sealing, nonce).setAAD(Buffer.from(owner));
    const content = Buffer.concat([cipher.update(text), cipher.final()]);
    return `v1.${Buffer.concat([nonce, cipher.getAuthTag(), content]).toString('base64url')}`;
  }

  /** Null if it was sealed with another key or for another owner. */
  open(owner: string, sealed: string): string | null {
    const bytes = Buffer.from(sealed.slice('v1.'.length), 'base64url');
    try {
      const cipher = createDecipheriv('aes-256-gcm', this.sealing, bytes.subarray(0, NONCE), {
        authTagLength: TAG,
      });
      cipher.setAAD(Buffer.from(owner)).setAuthTag(bytes.subarray(NONCE, NONCE + TAG));
      return Buffer.concat([cipher.update(bytes.subarray(NONCE + TAG)), cipher.final()]).toString();
    } catch {
      return null;
    }
  }

  /** A secret that needs no storing: the same words always give the same one. */
  derive(purpose: string, subject: string): string {
    return createHmac('sha256', this.signing).update(`${purpose}\n${subject}`).digest('base64url');
  }

  /** Anyone can read the claims; nobody can change them or use them for another purpose. */
  sign<Claims>(purpose: Signed<Claims>, claims: Claims): string {
    const content = Buffer.from(JSON.stringify(claims)).toString('base64url');
    return `${content}.${this.derive(purpose, content)}`;
  }

  verify<Claims>(purpose: Signed<Claims>, token: string): Claims | null {
    const dot = token.indexOf('.');
    const content = token.slice(0, Math.max(dot, 0));
    const given = Buffer.from(token.slice(dot + 1));
    const expected = Buffer.from(this.derive(purpose, content));
    if (given.length !== expected.length || !timingSafeEqual(given, expected)) return null;
    return JSON.parse(Buffer.from(content, 'base64url').toString()) as Claims;
  }
}

/** The name of one kind of signed token, carrying the type of its claims. */
export type Signed<Claims> = string & { readonly claims?: Claims };

/** Digests are compared, so the time taken says nothing of the secret. */
export const isSame = (given: string, secret: string) => fingerprint(given) === fingerprint(secret);
