import type { VNode } from "preact";
import { named } from "../../core/message.ts";
import type { Person } from "../device/device.ts";
import { shownPerson } from "../device/shown-name.ts";
import { SelectField } from "../ui/field.tsx";
import { say, t } from "../ui/language.tsx";

interface Props {
  readonly people: readonly Person[];
  /** Empty for someone new, and null until it is answered. */
  readonly value: string | null;
  readonly hint?: string | undefined;
  onChange(id: string): void;
}

/** Asks which of the device's people a copy or an account belongs to. */
export function PersonField({ people, value, ...field }: Props): VNode {
  const options = people.map((person) => [person.id, say(named(shownPerson(person)))] as const);
  return (
    <SelectField
      label={t("Who is this on this device?")}
      options={[...(value === null ? [["?", "…"] as const] : []), ["", t("Someone new")], ...options]}
      value={value ?? "?"}
      {...field}
    />
  );
}
