import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

const within = (tokens) =>
  tokens.filter(Array.isArray).flatMap((token) => {
    const branches = typeof token[2] === "object" ? Object.values(token[2]).filter(Array.isArray) : [];
    return [token, ...branches.flatMap(within)];
  });

/** Each as [name, kind, cases or format], from every branch. */
export const placeholdersOf = (text) => within(compileMessageOrThrow(text));

const setOf = (items) => [...new Set(items)].sort().join();

/** How a translation fails its English. It may add a plural or a select that its grammar needs. */
export function faultsOf(source, translation, locale) {
  if (!translation?.trim()) return ["missing"];
  let given = [];
  try {
    given = placeholdersOf(translation);
  } catch {
    return ["syntax"];
  }
  const wanted = placeholdersOf(source);
  const ofKind = (tokens, kind) => tokens.filter((token) => token[1] === kind);
  const cases = (tokens) =>
    ofKind(tokens, "select").flatMap(([name, , branches]) => Object.keys(branches).map((key) => `${name} ${key}`));
  const same = (part) => setOf(part(wanted, source)) === setOf(part(given, translation));
  const rules = new Intl.PluralRules(locale);
  const forms = Array.from({ length: 100 }, (_, index) => rules.select(index + 1));
  const checks = {
    braces: translation.split("{").length === translation.split("}").length,
    values: same((tokens) => tokens.map(([name]) => name)),
    tags: same((_, text) => text.match(/<\/?\w+>/g) ?? []),
    formats: same((tokens) => ofKind(tokens, "number").flatMap(([, , format]) => format ?? [])),
    cases: cases(wanted).every((each) => cases(given).includes(each)),
    plural: ofKind(given, "plural").every(([, , branches]) => forms.every((form) => form in branches)),
  };
  return Object.keys(checks).filter((name) => !checks[name]);
}
