import ipaddr from 'ipaddr.js';

type Range = [ipaddr.IPv4 | ipaddr.IPv6, number];

function rangeOf(entry: string): Range | null {
  if (ipaddr.isValidCIDR(entry)) return ipaddr.parseCIDR(entry);
  if (!ipaddr.isValid(entry)) return null;
  const address = ipaddr.process(entry);
  return [address, address.kind() === 'ipv4' ? 32 : 128];
}

/** Host names, addresses and CIDR ranges, as an operator lists them. */
export class AddressList {
  private readonly ranges: Range[];
  private readonly names: Set<string>;

  static accepts(entry: string): boolean {
    return rangeOf(entry) !== null || /^[a-z\d_][\w.-]*$/i.test(entry);
  }

  constructor(entries: readonly string[]) {
    this.ranges = entries.map(rangeOf).filter((range) => range !== null);
    this.names = new Set(entries.map((entry) => entry.toLowerCase()));
  }

  has(host: string): boolean {
    if (!ipaddr.isValid(host)) return this.names.has(host.toLowerCase());
    const address = ipaddr.process(host);
    return this.ranges.some((range) => range[0].kind() === address.kind() && address.match(range));
  }
}

/** False for loopback, private, link-local, translated and reserved addresses, in any notation. */
export function isPublicAddress(text: string): boolean {
  const address = ipaddr.process(text);
  const routable = address.kind() === 'ipv4' || address.match(ipaddr.parseCIDR('2000::/3'));
  return routable && address.range() === 'unicast';
}

/** Walks `X-Forwarded-For` from the right for as long as the hop is a trusted proxy. */
export function clientAddress(
  peer: string,
  forwardedFor: string | undefined,
  proxies: AddressList,
): string {
  let address = peer;
  for (const hop of forwardedFor?.split(',').toReversed() ?? []) {
    if (!proxies.has(address) || !ipaddr.isValid(hop.trim())) break;
    address = hop.trim();
  }
  return address;
}

/** Whom a rate limit counts. With IPv6 one subscriber has a whole /64, and may use any address in it. */
export function subscriberOf(text: string): string {
  if (!ipaddr.isValid(text)) return text;
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6
    ? `${address.parts
        .slice(0, 4)
        .map((part) => part.toString(16))
        .join(':')}::/64`
    : address.toString();
}
