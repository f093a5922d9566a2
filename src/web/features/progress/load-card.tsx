import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { named } from "../../../core/message.ts";
import type { Result } from "../../../core/result.ts";
import { changeDevice, choosePlayer, device } from "../../device/device.ts";
import { isGuest, isSomebody } from "../../device/guests.ts";
import { personCalled } from "../../device/people.ts";
import { shownPerson } from "../../device/shown-name.ts";
import { to } from "../../nav/addresses.ts";
import { rewrite } from "../../nav/router.ts";
import { accountOf, seeking } from "../../net/known.ts";
import { FileField } from "../../parts/file-field.tsx";
import { textOf } from "../../parts/file-text.ts";
import { PersonField } from "../../parts/person-field.tsx";
import { accepted } from "../../ui/accepted.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Form, TextField } from "../../ui/form.tsx";
import { rich, say, t } from "../../ui/language.tsx";
import { Alert, Waiting } from "../../ui/states.tsx";
import { holderOf, loadPerson, ownerOf } from "./load-person.ts";
import { codeIn, MAX_FILE_BYTES, type PersonFile, readPersonFile } from "./person-file.ts";

interface Props {
  readonly file: PersonFile;
  onClose(): void;
  onLoaded(name: string): void;
}

/** Two become one for good, so a likeness of id or name presets nothing, and has to be answered. */
function WhoseFile({ file, onClose, onLoaded }: Props): VNode {
  const [owner, holder] = [ownerOf(device.value, file), holderOf(device.value, file)];
  const people = device.value.people.filter((person) => isSomebody(person) || person === holder);
  const isAlike = holder || (!isGuest(file.person) && personCalled(device.value, file.person.name));
  const sameOnline = people.find(({ id }) => file.online && accountOf(id)?.id === file.online);
  const [picked, pick] = useState<string | null>(null);
  const into = picked ?? (owner ?? sameOnline)?.id ?? (isAlike ? null : "");
  const name = named(shownPerson(file.person));

  function load(): void {
    if (into === null) throw new Error(t("Choose who this is."));
    const loaded = accepted(changeDevice((draft) => loadPerson(draft, file, into)));
    choosePlayer(loaded.id);
    onLoaded(shownPerson(loaded));
  }

  return (
    <Dialog title={t("Bring {name} to this device?", { name })} onClose={onClose}>
      <Form submit={t("Bring them here")} onSubmit={load}>
        {owner ? (
          <p class="wraps">
            {rich(
              "Anything new is added to what {name} has here. Of a stage that was played on both devices, one set of ticks stays: the further, or else the later.",
              { name: named(shownPerson(owner)) },
            )}
          </p>
        ) : people.length === 0 ? (
          <p>{t("Their badges, levels, games and settings come with them.")}</p>
        ) : (
          <PersonField
            people={people}
            hint={
              into === ""
                ? t("Nobody else's badges or games change.")
                : into
                  ? t("The two become one person, for good.")
                  : holder && t("This may be {name}, under another name.", { name: named(shownPerson(holder)) })
            }
            value={into}
            onChange={pick}
          />
        )}
      </Form>
    </Dialog>
  );
}

export function LoadCard(): VNode {
  const [read, setRead] = useState<Result<PersonFile> | null>(() =>
    codeIn(location.href) === undefined ? null : readPersonFile(location.href),
  );
  const [loaded, setLoaded] = useState<string | null>(null);

  function show(text: string): void {
    setLoaded(null);
    setRead(readPersonFile(text));
  }

  async function open(file: File): Promise<void> {
    show(await textOf(file, MAX_FILE_BYTES));
  }

  function close(): void {
    setRead(null);
    rewrite(to("progress"));
  }

  return (
    <section class="card">
      <h2>{t("Bring someone here")}</h2>
      <FileField label={t("Choose their file")} onFile={open} />
      <Form submit={t("Open it")} tone="" onSubmit={({ link = "" }) => show(link)}>
        <TextField key={loaded} label={t("Or paste their link")} name="link" dir="ltr" required />
      </Form>
      {read?.ok === false && <Alert message={say(read.error.why)} />}
      <p class="good wraps" role="status">
        {loaded !== null && rich("{name} is here, and is playing now.", { name: named(loaded) })}
      </p>
      {read?.ok && seeking.value && <Waiting />}
      {read?.ok && !seeking.value && (
        <WhoseFile
          file={read.value}
          onClose={close}
          onLoaded={(name) => {
            close();
            setLoaded(name);
          }}
        />
      )}
    </section>
  );
}
