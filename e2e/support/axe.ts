import axe from "axe-core";
import { expect } from "./fixtures.ts";

export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const found = await window.axe.run({
      resultTypes: ["violations"],
      preload: false,
      selectors: false,
      rules: { "target-size": { enabled: true } },
    });
    return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  });
  expect.soft(violations, page.url()).toEqual([]);
  expect
    .soft(
      await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
      `${page.url()} scrolls sideways`,
    )
    .toBe(0);
}
