import { isIPv6 } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import { isLoopback } from "../core/hosts.ts";

export interface Addresses {
  /** For a browser on this machine. */
  readonly own: string;
  /** For other devices, the likeliest first. */
  readonly others: readonly string[];
}

const VIRTUAL_NAME =
  /^(docker|podman|br-|bridge\d|veth(?!ernet)|vbox|virbr|lx[cd]br|u?tun|tap|wg|zt|ppp)|vmnet|virtualbox|wsl|default switch|tailscale|zerotier|vpn/i;
/**
 * Windows may call any adapter "Ethernet 2", so its maker tells more: the host's side of VirtualBox, VMware and
 * Hyper-V, and a tunnel, which has no hardware address.
 */
const VIRTUAL_MAKER = /^(0a:00:27|00:50:56:c0|00:15:5d|00:00:00:00:00:00)/;

/** How unlikely it is that a pupil's tablet can reach this address. */
function remoteness(name: string, { address, mac }: NetworkInterfaceInfo): number {
  // An adapter gives itself such an address when no network answers.
  if (address.startsWith("169.254.")) return 3;
  if (VIRTUAL_NAME.test(name) || VIRTUAL_MAKER.test(mac)) return 2;
  // A laptop is first on a network only when it made that network itself.
  return address.endsWith(".1") ? 1 : 0;
}

export function addressesOf(
  host: string,
  port: number,
  adapters: () => NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces,
): Addresses {
  const url = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  if (host !== "0.0.0.0" && host !== "::") {
    return { own: url(host), others: isLoopback(host) ? [] : [url(host)] };
  }
  const others = Object.entries(adapters())
    .flatMap(([name, list = []]) => list.map((each) => ({ ...each, remoteness: remoteness(name, each) })))
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .sort((a, b) => a.remoteness - b.remoteness)
    .map(({ address }) => url(address));
  return { own: url("127.0.0.1"), others };
}
