import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type ClassFile, MAX_FILE_BYTES, readClassFile } from "../../../../../classroom/no-server/class-file.ts";
import { leftOut } from "../../../../../classroom/no-server/merge.ts";
import { homeworkIn } from "../../../../../classroom/no-server/own-class.ts";
import { named, type Words } from "../../../../../core/message.ts";
import { unwrap } from "../../../../../core/result.ts";
import { lessonFacts } from "../../../../../term/facts.ts";
import { to } from "../../../../nav/addresses.ts";
import { go } from "../../../../nav/router.ts";
import { FileField } from "../../../../parts/file-field.tsx";
import { textOf } from "../../../../parts/file-text.ts";
import { accepted } from "../../../../ui/accepted.ts";
import { Confirm } from "../../../../ui/confirm.tsx";
import { useTask } from "../../../../ui/form.tsx";
import { Say, t } from "../../../../ui/language.tsx";
import { Alert } from "../../../../ui/states.tsx";
import { tellLesson } from "../../shared/names.tsx";
import { openClassFile, storedFile } from "./own-classes.ts";

/** What joining the file with the class that is here would leave out. */
function lossesBy({ class: theirs }: ClassFile): Words[] {
  const here = storedFile(theirs.code);
  if (!here?.ok || here.value.class.createdAt !== theirs.createdAt) return [];
  const { homework, pupils } = leftOut(here.value.class, theirs);
  return [
    ...pupils.flatMap(({ label }) => (label ? named(label) : t("Pupil"))),
    ...homework.map((each) => tellLesson(lessonFacts({ ...unwrap(homeworkIn(each.code)), ...each }))),
  ];
}

export function OpenClassFile(): VNode {
  const task = useTask();
  const [asked, ask] = useState<ClassFile | null>(null);
  function open(file: ClassFile): void {
    ask(null);
    go(to("classDesk", { id: openClassFile(file) }));
  }
  async function read(chosen: File): Promise<void> {
    const file = accepted(readClassFile(await textOf(chosen, MAX_FILE_BYTES)));
    (lossesBy(file).length > 0 ? ask : open)(file);
  }
  return (
    <div class="stack">
      <FileField label={t("Open a saved class")} onFile={(file) => task.run(() => read(file))} />
      <Alert message={task.error} />
      {asked && (
        <Confirm
          question={t("Join this file with the class that is here?")}
          no={t("No, go back")}
          yes={t("Join them")}
          onNo={() => ask(null)}
          onYes={() => task.run(() => open(asked))}
        >
          {t("These were deleted in one of the two copies, so they are left out, with their results:")}
          {lossesBy(asked).map((loss, index) => (
            <b key={index} class="wraps">
              <br />
              <Say words={loss} />
            </b>
          ))}
        </Confirm>
      )}
    </div>
  );
}
