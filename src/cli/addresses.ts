import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

export interface Addresses {
  /** For a browser on this machine. */
  readonly own: string;
  /** For other devices, the likeliest first. */
  readonly others: readonly string[];
}

export function addressesOf(host: string, port: number): Addresses {
  const url = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  if (host !== "0.0.0.0" && host !== "::") {
    return { own: url(host), others: /^(127\.|localhost$|::1$)/.test(host) ? [] : [url(host)] };
  }
  const isVirtual = (name: string): number => Number(/^(docker|br-|veth|vmnet|vbox|virbr|utun|tun)/i.test(name));
  const others = Object.entries(networkInterfaces())
    .sort(([a], [b]) => isVirtual(a) - isVirtual(b))
    .flatMap(([, list]) => list ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => url(address));
  return { own: url("127.0.0.1"), others };
}
