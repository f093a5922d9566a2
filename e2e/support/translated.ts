import { expect } from "./fixtures.ts";

/** Runs in the page: whatever can be seen or heard in the letters of another language, and whatever is cut off. */
function findFaults() {
  // People's own words are in <bdi>, or have a direction of their own.
  const VERBATIM = "bdi, :is(p, h2, a)[dir=auto], code, textarea, noscript, .too-old, [translate=no]";
  const KEPT =
    /[\u2066\u2068].*?\u2069|\b(Brink|CSV|JSON|BBCode|Markdown|QR|USB|A4|Letter|(HMAC-)?SHA-256|[kd][hl]|d\d+|p)\b/gs;
  const STRAY = document.dir === "rtl" ? /[a-z]/i : /\p{Script=Arabic}/u;
  const isStray = (text) => STRAY.test(text.replace(KEPT, ""));
  const faults = isStray(document.title) ? [`Untranslated title: ${document.title}`] : [];
  for (const element of document.body.querySelectorAll("*")) {
    const nodes = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
    const own = nodes.map(({ data }) => data);
    const spoken = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"].flatMap(
      (name) => element.getAttribute(name) ?? [],
    );
    if (!element.closest(VERBATIM) && document.documentElement.lang.startsWith(element.dataset.saidIn ?? ""))
      faults.push(
        ...[...own, ...spoken].filter(isStray).map((text) => `Untranslated: ${text} in <${element.localName}>`),
      );

    // A long name ends in an ellipsis on purpose, and a wide chart scrolls.
    if (
      !element.checkVisibility() ||
      // Unseen on a narrow screen alone.
      getComputedStyle(element).clipPath === "inset(50%)" ||
      element.closest(".unseen, .seat-name, .standings bdi, .scrolls, svg, option, textarea")
    )
      continue;
    const lines = nodes.flatMap((node) => {
      const range = document.createRange();
      range.selectNode(node);
      return [...range.getClientRects()];
    });
    const frames = [{ left: 0, right: innerWidth, top: -Infinity, bottom: Infinity }];
    for (let around = element; around; around = around.parentElement) {
      const { left, right, top, bottom } = around.getBoundingClientRect();
      if (/hidden|clip/.test(getComputedStyle(around).overflow) || around.matches(".button, .card"))
        frames.push({ left, right, top, bottom });
      // A seat's flags straddle its top edge, and what a champion says its bottom one.
      else if (around.matches(".seat"))
        frames.push({ left, right, top: -Infinity, bottom: element.matches(".said") ? Infinity : bottom });
      else if (around.matches(".message"))
        for (const actions of document.querySelectorAll(".actions:not(:empty)"))
          frames.push({ left: 0, right: innerWidth, top: -Infinity, bottom: actions.getBoundingClientRect().top });
    }
    // A line's box is a little taller than its letters.
    const slack = Number.parseFloat(getComputedStyle(element).fontSize) / 2;
    const spills = ({ left, right, top, bottom }) =>
      lines.some(
        (line) =>
          line.left < left - 1 || line.right > right + 1 || line.top < top - slack || line.bottom > bottom + slack,
      );
    if (frames.some(spills)) faults.push(`Cut off: ${element.outerHTML.slice(0, 150)}`);
  }
  const flags = [...document.querySelectorAll(".seat-flag, .seat-note")].map((flag) => flag.getBoundingClientRect());
  const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  if (flags.some((one) => flags.some((other) => meet(one, other)))) faults.push("Two of the seats' flags overlap");
  if (document.documentElement.scrollWidth > innerWidth) {
    const outside = [...document.body.querySelectorAll("*")].findLast((each) => {
      const { left, right } = each.getBoundingClientRect();
      return !each.closest(".scrolls") && (left < 0 || right > innerWidth);
    });
    faults.push(`It scrolls sideways: ${outside?.outerHTML.slice(0, 150)}`);
  }
  return [...new Set(faults)];
}

export async function expectTranslated(page) {
  await page.waitForFunction(() => !document.documentElement.lang.startsWith("en"));
  await page.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
  });
  expect.soft(await page.evaluate(findFaults), page.url()).toEqual([]);
}
