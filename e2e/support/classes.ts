import { expect } from "@playwright/test";
import { button } from "./board.ts";

/** A teacher at her desk, with these pupils. */
export async function atDesk(visit, server, names, rules = "rolls=2") {
  const teacher = await visit(`/classroom?${rules}`);
  await button(teacher, "Start a class").click();
  await teacher.waitForURL(/class\//);
  const id = teacher.url().split("/").at(-1);
  await teacher.goto(`/class/${id}/desk`);
  await teacher.getByLabel("Names", { exact: true }).fill(names);
  await button(teacher, "Add them").click();
  await expect(teacher.locator(".roster li")).not.toHaveCount(0);
  const key = { token: (await teacher.context().cookies()).find(({ name }) => name === "brink-teacher-key").value };
  const { cards, code } = await server.post(`/classes/${id}/cards`, {}, key);
  return { teacher, id, key, cards, code };
}

export async function answer(pupil, ...totals) {
  for (const total of totals) {
    await pupil.getByRole("dialog").getByRole("textbox").fill(total);
    await pupil.keyboard.press("Enter");
  }
  await expect(pupil.getByRole("dialog")).toHaveCount(0);
}
