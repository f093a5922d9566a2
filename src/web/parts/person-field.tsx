import type { VNode } from "preact";
import type { Person } from "../device/device.ts";
import { shownPerson } from "../device/shown-name.ts";
import { SelectField } from "../ui/form.tsx";
import { t } from "../ui/language.tsx";

interface Props {
  readonly people: readonly Person[];
  /** Empty for someone new. */
  readonly value: string;
  readonly hint?: string;
  onChange(id: string): void;
}

/** Asks which of the device's people a copy or an account belongs to. */
export function PersonField({ people, ...field }: Props): VNode {
  const options = people.map((person) => [person.id, shownPerson(person)] as const);
  return (
    <SelectField label={t("Who is this on this device?")} options={[["", t("Someone new")], ...options]} {...field} />
  );
}
