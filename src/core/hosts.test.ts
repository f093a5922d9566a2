import { expect, it } from "vitest";
import { isLoopback } from "./hosts.ts";

it("knows this computer's own names, and none that only begin like them", () => {
  const own = ["localhost", "LOCALHOST", "127.0.0.1", "127.8.9.10", "::1", "[::1]"];
  const others = ["localhost.example.org", "127.example.org", "127.0.0.1.example.org", "::10", "10.0.0.1", ""];
  expect([...own, ...others].filter(isLoopback)).toEqual(own);
});
