import type { Person } from "../../api/fields.ts";
import { api } from "../net/addresses.ts";
import { get } from "../net/api.ts";

export function findPlayer(name: string | undefined): Promise<Person> {
  return get(api("/players", { name }));
}
