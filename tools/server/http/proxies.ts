import { BlockList, isIP, isIPv6 } from 'node:net';
import { LRUCache } from 'lru-cache';
import { UsageError } from '../../../schema/errors.ts';

const LOOPBACK = ['127.0.0.0/8', '::1'];

/** Whether what comes from this address is believed about a visitor's address and protocol. */
export type TrustProxy = (address: string) => boolean;

/** Trusts this machine, and the addresses and ranges given. */
export function trustProxies(ranges: readonly string[] = []): TrustProxy {
  const trusted = new BlockList();
  for (const range of [...LOOPBACK, ...ranges]) {
    const [, address = '', prefix] = range.match(/^([^/]+)(?:\/(\d+))?$/) ?? [];
    const bits = isIPv6(address) ? 128 : 32;
    if (!isIP(address) || Number(prefix) > bits)
      throw new UsageError(
        'badOption',
        `${JSON.stringify(range)} is not a proxy's address. Give one such as 10.0.0.5, or a range such as 10.0.0.0/24.`,
      );
    trusted.addSubnet(address, Number(prefix ?? bits), familyOf(address));
  }
  // Every request asks, and a check costs a twentieth of serving a small file.
  const verdicts = new LRUCache<string, boolean>({
    max: 1000,
    memoMethod: (address) => trusted.check(address, familyOf(address)),
  });
  return (address) => isIP(address) !== 0 && verdicts.memo(address);
}

/** As Fastify finds it for a request: the nearest address that is not a trusted proxy's. */
export function visitorAddress(peer: string, forwardedFor: string, isTrusted: TrustProxy): string {
  const hops = [...forwardedFor.split(/[\s,]+/).filter(Boolean), peer];
  return hops.findLast((address) => !isTrusted(address)) ?? hops[0] ?? peer;
}

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIPv6(address) ? 'ipv6' : 'ipv4';
}
