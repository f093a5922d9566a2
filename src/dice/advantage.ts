import { plainDigits } from "../core/digits.ts";
import { message } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { type DiceTerm, diceIn, type Expression, isDice, makeExpression, type Sum, type Term } from "./expression.ts";
import { parseExpression } from "./parse.ts";
import { quotable, WEB_LINK } from "./typed.ts";

/** In English, Spanish and French. A disadvantage starts with a d. */
const NAME = "(?:(?:d[iée]s-?)?(?:adv|advantage|ventaja|avantage)|dis|disad)";
const ADVANTAGE = new RegExp(`^${NAME}[,:]?$`);

const NO = [
  "no|non|not|never|neither|nor|without|cannot|(?:ca|wo|do|does|did|is|has|have|would)nt",
  "sin|ni|nunca|tampoco|ning[uú]na?",
  "sans|ne|pas|jamais|aucune?",
  "[وف]?(?:لا|بلا|دون|بدون|غير|ليست?|ما?فيش|مافي|مش|مو)",
].join("|");
/** With Arabic words that may be one. Dialects join ما, which is also "some", or م and ش to any verb. */
const NEGATION = new RegExp(`^(?:${NO}|[وف]?(?:ما.*|م.*ش|معند.*|لم|لن))$`);
const NAMED = String.raw`(?:(?:any|an|at|the|with|hay|con|de|la)\s+|[dl]['’])?${NAME}(?![\p{L}\p{N}])`;

/** What plainly asks for neither: "not at advantage", "no adv/dis", "take advantage of", "je dis". */
const NEITHER = new RegExp(
  String.raw`(?:^|\P{L})(${NO})[\s-]+${NAMED}(?:\s*(?:/|(?:n?or|ou?|ni)\s)\s*${NAMED})?` +
    String.raw`|\b(?:dis-?)?advantage\s+of\b|\b(?:je|tu)\s+(?:(?:ne|te|me|le|lui|leur|vous)\s+)*dis\b|\bdis-(?:moi|toi|lui|leur|nous|le|la|donc)\b`,
  "gu",
);

/** Each clause's words, apart from any Arabic prefix. Of what asks for neither, only its negation is left. */
function clausesOf(text: string): string[][] {
  const plain = plainDigits(text).toLowerCase().replace(WEB_LINK, "");
  return plain
    .replace(/([\u0621-\u064a])(?=[a-z])/g, "$1 ")
    .replace(/\bw\/o(?:ut)?\b/g, "without")
    .replace(/n['’]t\b|\bn['’]/g, " not ")
    .replace(/\b(adv|dis)\./g, "$1 ")
    .replace(/\((dis|des|dés)\)(\p{L}+)/gu, "$2/$1$2")
    .replace(NEITHER, " $1 ")
    .split(/[,;.:!?()[\]]/)
    .map((clause) => clause.match(/(?:(?:d[iée]s|non?)-)?[\p{L}\p{N}]+/gu) ?? []);
}

const OTHER_END = { h: "l", l: "h" } as const;

/** Which of two dice a word asks to keep, if it asks. */
function keptBy(word: string): "h" | "l" | undefined {
  const match = ADVANTAGE.exec(plainDigits(word).toLowerCase());
  if (!match) return undefined;
  return match[0].startsWith("d") ? "l" : "h";
}

export function isAdvantageWord(word: string): boolean {
  return keptBy(word) !== undefined;
}

export function mentionsAdvantage(words: string): boolean {
  return clausesOf(words).flat().some(isAdvantageWord);
}

/** "No cover adv" asks for it, and "no longer at advantage" does not. Nor is "dis-engage" like "dis-stealth". */
function isUnclear(clause: readonly string[]): boolean {
  if (clause.some((word) => word.startsWith("dis-") && !isAdvantageWord(word))) return true;
  const negation = clause.findIndex((word) => NEGATION.test(word));
  return negation !== -1 && clause.slice(negation).some(isAdvantageWord);
}

/** With `twice` in place of `die`, unless that is taken away, when its higher face would be the worse. */
function withDie<Whole extends Sum>(whole: Whole, die: DiceTerm, twice: DiceTerm): Whole {
  const change = (term: Term): Term => {
    if (term.sign < 0) return term;
    if (isDice(term)) return term === die ? twice : term;
    return { ...term, factors: term.factors.map((factor) => withDie(factor, die, twice)) };
  };
  return { ...whole, terms: whole.terms.map(change) };
}

/** The dice as their words ask for them. Advantage rolls the d20 twice and keeps the better, disadvantage the worse. */
export function withAdvantage(dice: Expression, words: string): Result<Expression, "bad-dice"> {
  const clauses = clausesOf(words);
  if (clauses.some(isUnclear)) return fail("bad-dice", message("dice.unclear", { typed: quotable(words) }));
  const [asked, contrary] = new Set(clauses.flat().flatMap((word) => keptBy(word) ?? []));
  if (!asked) return ok(dice);
  if (contrary) return fail("bad-dice", message("dice.both-ways", { typed: quotable(words) }));
  const terms = diceIn(dice);
  // In a check that rolls under its target, the lower die is the better.
  const endOf = ({ success }: DiceTerm): "h" | "l" => (success?.is === "<=" ? OTHER_END[asked] : asked);
  const d20s = terms.filter(({ sides }) => sides === 20);
  const meant = d20s.length > 0 ? d20s : terms;
  if (meant.some((term) => term.keep?.which === endOf(term) && term.keep.count < term.count)) return ok(dice);
  const [d20, another] = d20s;
  const refusal = fail("bad-dice", message("dice.needs-d20", { typed: quotable(words) }));
  // Keeping one die would throw away what an explosion added.
  if (!d20 || another || d20.count > 1 || (d20.explode && d20.explode.how !== "compound")) return refusal;
  const twice: DiceTerm = { ...d20, count: 2, keep: { which: endOf(d20), count: 1 } };
  const doubled = withDie(dice, d20, twice);
  // Read again, since one more die may be one too many.
  return diceIn(doubled).includes(twice) ? parseExpression(makeExpression(doubled)) : refusal;
}
