/** Whether a host's name or address, with or without IPv6's brackets, is this computer's own. */
export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|::1|\[::1\])$/i.test(host);
}
