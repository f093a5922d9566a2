import fc from "fast-check";
import { expect, it } from "vitest";
import { inEnglish } from "../words/english.ts";
import { makeExpression } from "./expression.ts";
import { parseExpression } from "./parse.ts";
import { diceWithLabel, parseRequest } from "./request.ts";

it.each([
  ["٢d٦", "2d6", ""],
  ["\u200F۳D۶\u200E+۲", "3d6+2", ""],
  ["３ｄ６＋２", "3d6+2", ""],
  ["1d20+-5", "d20-5", ""],
  ["1d20 - -5", "d20+5", ""],
  ["d20 + −d4", "d20-d4", ""],
  ["/r 1d20+7", "d20+7", ""],
  ["!roll 2d6", "2d6", ""],
  ["/Roll d%", "d100", ""],
  ["3W6", "3d6", ""],
  ["д6", "d6", ""],
  ["2К6 + к4", "2d6+d4", ""],
  ["4d6dl1", "4d6kh3", ""],
  ["4d6 DL", "4d6kh3", ""],
  ["5d6dh2", "5d6kl3", ""],
  ["1d20+7 initiative", "d20+7", "initiative"],
  ["!r 1d20 + 7  Wisdom save, DC 15", "d20+7", "Wisdom save, DC 15"],
  ["2d6 damage", "2d6", "damage"],
  ["4d6 kh3 Dex", "4d6kh3", "Dex"],
  ["d20 keep watch", "d20", "keep watch"],
  ["d20+2: Bogen", "d20+2", "Bogen"],
  ["d8 [fire]", "d8", "[fire]"],
  ["d8 🔥", "d8", "🔥"],
  ["д20 Скрытность ٣", "d20", "Скрытность ٣"],
  ["1d20+5 stealth adv", "2d20kh1+5", "stealth adv"],
  ["1d20+5 ADV stealth", "2d20kh1+5", "ADV stealth"],
  ["/r adv d20+5 stealth", "2d20kh1+5", "adv stealth"],
  ["d20 dis + 5", "2d20kl1+5", "dis"],
  ["d20+2d6kh1 adv", "2d20kh1+2d6kh1", "adv"],
  ...[
    "see https://forum.example/t/adv-3/12",
    "see www.forum.example/dis/12",
    "see forum.example.com/t/adv-3/12#p3",
    "see https://wiki.example/Samurai_(5e_Class)/Level-3#Spells",
    "x marks the spot",
    "no advantage or disadvantage",
    "no adv/dis",
    "no adv. or dis.",
    "no adv./dis.",
    "no (dis)advantage",
    "sin (des)ventaja",
    "sans (dés)avantage",
    "→ goblin",
    "← هجوم",
    "attack w/out adv",
    "بدون adv",
    "pas d'avantage ou de désavantage",
    "neither adv nor dis",
    "sin ventaja ni desventaja",
    "sans avantage ni désavantage",
    "sans l'avantage",
    "without the advantage",
    "Persuasion, je lui dis la vérité",
    "je ne dis rien",
    "dis-toi bien",
    "هجوم وبدون adv",
    "من غير adv",
    "ليست adv",
    "مافي adv",
    "مافيش adv",
    "مو adv",
    "repair R2D2",
    "ir al bosque",
    "– attack",
    "- attack",
    ...["(3rd level)", "[2e attaque]", "attack—2nd try", "attack -- 2nd try", "attack- 2nd try"],
    "- 2nd attack",
    "<https://forum.example/t/adv-3/12>",
    "attack – 2nd try",
    "attack - 2nd try",
    "attaque — 2ème essai",
    "— stealth",
    "on 2027-01-01",
    "swing a 2x4 plank",
    "w/2 weapons",
    "stealth->15",
    "attack w/2 weapons",
    "stealth -> 15",
  ].map((words) => [`d20 ${words}`, "d20", words]),
  ["d20 see https://forum.example/t/12#p3 adv # far", "2d20kh1", "see https://forum.example/t/12#p3 adv far"],
  ["d20 go [url=https://forum.example/t]on[/url]#lost adv", "d20", "go [url=https://forum.example/t]on[/url] lost adv"],
  ["d20 example.org/t/x#p3 adv # far", "2d20kh1", "example.org/t/x#p3 adv far"],
  ["d20 (https://wiki.example/A_(b)#c)# far", "d20", "(https://wiki.example/A_(b)#c) far"],
  ...["adv no cover", "no cover, adv", "non-lethal adv", "no dis, adv", "je frappe dans l'arène avec avantage"].map(
    (words) => [`d20 ${words}`, "2d20kh1", words],
  ),
  ["d20+5 Dex.save/adv", "2d20kh1+5", "Dex.save/adv"],
  ["10d10 x t8 hunt", "10d10!10>=8", "hunt"],
  ["8d10 >= 8 hunt", "8d10>=8", "hunt"],
  ["4d6 kh 3 stats", "4d6kh3", "stats"],
  ["d20 – 3 goblins", "d20-3", "goblins"],
  ["d20 pages 3-4", "d20", "pages 3-4"],
  ["d20<=12 adv", "2d20kl1<=12", "adv"],
  ["d20<=12 dis", "2d20kh1<=12", "dis"],
  ["2d20kl1<=12 adv", "2d20kl1<=12", "adv"],
  ["d20 behind 3/4 cover", "d20", "behind 3/4 cover"],
  ["d20 with advantage", "2d20kh1", "with advantage"],
  ["d20 Stealth, at disadvantage.", "2d20kl1", "Stealth, at disadvantage."],
  ["d20 bow (dis-adv) # far", "2d20kl1", "bow (dis-adv) far"],
  ["d4+d20 disadv", "d4+2d20kl1", "disadv"],
  ["d20 sigilo con desventaja", "2d20kl1", "sigilo con desventaja"],
  ["d20 avec l'avantage", "2d20kh1", "avec l'avantage"],
  ["2d20kh1+5 adv", "2d20kh1+5", "adv"],
  ["d20 advance to disarm", "d20", "advance to disarm"],
  ["d20 stealth-adv", "2d20kh1", "stealth-adv"],
  ["d20 w/o adv", "d20", "w/o adv"],
  ["d20 dis-moi", "d20", "dis-moi"],
  ["d20 pas d'avantage", "d20", "pas d'avantage"],
  ["d20 without any advantage", "d20", "without any advantage"],
  ["d20 not at advantage", "d20", "not at advantage"],
  ["d20 take advantage of the guard", "d20", "take advantage of the guard"],
  ["d20 je dis bonjour", "d20", "je dis bonjour"],
  ["d20 no advantage", "d20", "no advantage"],
  ["d20 without dis-advantage", "d20", "without dis-advantage"],
  ["d20 # take advantage of him", "d20", "take advantage of him"],
  ["2 d6", "2d6", ""],
  ["6 4d6 dl1 stats", "6#4d6kh3", "stats"],
  ["/r 6x4d6kh3", "6#4d6kh3", ""],
  ["!rr 3 d20+5 goblins", "3#d20+5", "goblins"],
  ["٦#٤d٦ # a # b", "6#4d6", "a # b"],
  ["3x d20+5 adv", "3#2d20kh1+5", "adv"],
  ["d20ro1+5 dis", "2d20ro1kl1+5", "dis"],
  ["(d20+1)*2 adv", "(2d20kh1+1)*2", "adv"],
  ["( 2d6 + 6 ) × 5: size", "(2d6+6)*5", "size"],
  ["8d10 t8 ie10 f1 hunt", "8d10!10>=8f1", "hunt"],
  ["2 d6 + 3 d8", "2d6+3d8", ""],
  ["4d6 d1", "4d6kh3", ""],
  ["d20 #1st with advantage", "d20", "1st with advantage"],
  ["d20+5 w adv", "2d20kh1+5", "w adv"],
  ["5 + 1d20 w adv", "2d20kh1+5", "w adv"],
  ["2 D6 + 3 D8", "2d6+3d8", ""],
  ["1d20+3 DD 15 Sagesse", "d20+3", "DD 15 Sagesse"],
  ...["4dF+2", "12d6>=5", "2#d20+5", "3d6*5"].map((dice) => [`${dice} -> goblin`, dice, "-> goblin"]),
  ["d20+5 2nd attack with advantage", "2d20kh1+5", "2nd attack with advantage"],
  ["d20+5 - adv", "2d20kh1+5", "- adv"],
  ["d20+5 - disadvantage, 120 ft", "2d20kl1+5", "- disadvantage, 120 ft"],
  ["d20+5 advantage, 2 attacks", "2d20kh1+5", "advantage, 2 attacks"],
  ["adv: d20+5", "2d20kh1+5", "adv:"],
  ["adv 2#d20+5 no cover", "2#2d20kh1+5", "adv no cover"],
  ["Advantage - 1d20+5", "2d20kh1+5", "Advantage"],
  ["d20+5 adv - stealth", "2d20kh1+5", "adv - stealth"],
  ["d20+5 adv -2", "2d20kh1+3", "adv"],
  ["d20 هجوم بـadv", "2d20kh1", "هجوم بـadv"],
  ["d20 dés-avantage", "2d20kl1", "dés-avantage"],
  ["d20 adv attack #2 with advantage", "2d20kh1", "adv attack 2 with advantage"],
  ["d20 # attack #2 with advantage", "d20", "attack #2 with advantage"],
  ["2 W6 + W4", "2d6+d4", ""],
  ["4 dF fate", "4dF", "fate"],
  ["d20 + dF", "d20+dF", ""],
  ["d6! (fire)", "d6!", "(fire)"],
  ["d6! red fire!", "d6!", "red fire!"],
  ["d20 e ataque", "d20", "e ataque"],
  ["+1d4 bless", "d4", "bless"],
  ["d20 # 2nd try with +1 sword #2", "d20", "2nd try with +1 sword #2"],
])("reads %j as %s", (typed, dice, words) => {
  const { value } = parseRequest(typed);
  expect([makeExpression(value.dice), value.words]).toEqual([dice, words]);
});

it.each([
  ["1d6²", '"1d6²" is not understood'],
  ["1d6 ²", '"²" is not understood'],
  ["٢W٦Q", '"٢W٦Q" is not understood'],
  ["d20+Dex", '"+Dex" is not understood'],
  ["d20 + Dex", '"+" is not understood'],
  ["8d10>=8ro", '"8d10>=8ro" is not understood'],
  ["8d10>=8rr", '"8d10>=8rr" is not understood'],
  ...[
    "no tengo ventaja",
    "I don't have advantage",
    "no longer at disadvantage",
    "dis-stealth",
    "dis-leap",
    ...["أبحث عن شيء ما adv", "ماعندي adv", "معنديش adv", "مافيه adv", "ماكو adv", "مامعي adv", "لم أحصل على adv"],
    "dis-engage",
    "attack #2 with advantage",
    "attack #2 no cover adv",
    "je n'ai plus l'avantage",
    "I cannot have advantage",
    "I dont have advantage",
    "no advantage and disadvantage",
    "no cover adv",
  ].map((words) => [`d20+5 ${words}`, "Put adv or dis first"]),
  ["5x 3d6x5 stats", "5#3d6*5 (multiply) or 5#3d6x=5"],
  ["1d20+5 adv x2", 'about "1d20+5 x2". Write 2#2d20kh1+5 (repeat), (2d20kh1+5)*2'],
  ["12d6!>4", "12d6!6>=4 (count successes) or 12d6!6>=5 (count successes)"],
  ["12d6!!>4", "12d6!!6>=4 (count successes) or 12d6!!6>=5 (count successes)"],
  ["100+2d6x10 gold", "(2d6+100)*10 (multiply) or 2d6*10+100 (multiply)"],
  ["2d6+3/2 resist", "Write (2d6+3)//2 (round down) or 2d6+3//2 (round down)."],
  ["1d8+3+(2d6+2)/2 resisted", "Write d8+(2d6+2)//2+3 (round down)."],
  ["4+(2d6)x2 crit", "2d6*2+4 (multiply)"],
  ["8d6/2+4d6/2", "Write 8d6//2+4d6//2 (round down)."],
  ["2d20+5 attack #2 with advantage", "Put adv or dis first"],
  ["2#d6+d4/2", "2#(d6+d4)//2 (round down) or 2#d6+d4//2"],
  ["8d10e10>=8", "Write 8d10!10>=8 (again and again) or 8d10xo=10>=8 (once)."],
  ["5d4 x 10 gp", "5d4*10 (multiply)"],
  ...["4d6x1,000", "2d6x1.000", "8d6x0.5", "8d6x1/2"].map((typed) => [`${typed} gp`, `"${typed}" is not understood`]),
  ...["disadvantage - 120 ft", "attack with advantage, longsword +1", "with advantage, keep highest"].map((words) => [
    `d20+5 ${words}`,
    "put # before it. Advantage or disadvantage counts only before the #",
  ]),
  ["4d6k3 x6", "4d6kh3 or 4d6kl3"],
  ["2d6r1+3 x2", 'about "2d6r1". Write 2d6ro1 (once) or 2d6rr1'],
  ["d20+--5", '"+--5" is not understood'],
  ["d6 d8", '"d6 d8" is not understood'],
  ["d6, d8", '"d6, d8" is not understood'],
  ["1d20 + 7 2", "only a space"],
  ["d٦ ٢", "only a space"],
  ["4d6dl4", "leave at least one"],
  ["/r", "no die to roll"],
  ["2d6 adv", "needs a single d20"],
  ["2d20 stealth adv", "needs a single d20"],
  ["2d20kl1 adv", "needs a single d20"],
  ["d20+d20 dis", "needs a single d20"],
  ["d20+99d6 adv", "at most 100 dice"],
  ["d20 adv stealth dis", "both advantage and disadvantage"],
  ["8d6 fire /2", "put # before it"],
  ["8d6 fire * 2", "put # before it"],
  ["8d10 stealth >=8", "put # before it"],
  ...[
    "8d6 fire/2",
    "8d6 fire*2",
    "8d6 fire x2",
    "8d6 (x2)",
    "8d6 fire 2x",
    "8d6 fire 2×",
    "d20 — 3 goblins",
    "8d6 1/2",
    "8d6 Dex.save/2",
    "3d6! 6 goblins",
    "3d6! 2 goblins",
    "3d6 ie fire",
    "d20+5 DF",
    ...["d20", "2d20kh1", "d%", "d8!", "2d6"].map((dice) => `${dice} T2 attack`),
    "d% t2 Dodge",
    "2d6 D1 weather",
    "2d6 W1",
    "2d6 PH",
    "7d10>=8 9a",
    "2d20+5 (kh1)",
    "4d6 [dl1]",
    ...["4d6kh3", "4d6dl1", "2d6ro1", "5d10t6", "4dF", "3d6!", "8d10ie10t8f1"].map(
      (dice) => `d20 attack, ${dice} damage`,
    ),
    "1d20+5 هجوم و1d8 ضرر",
    ...["2 d6 D1 weather", "3 + 2d6 D1 weather", "2 d6 w 1 reroll", "1 d100 t2 Dodge"],
    "1d10+3 w 2 hands",
    "2d6 w 1 reroll",
    "2d6! D1 damage",
    "2d20kh1 t2 attack",
    ...["d20+5 d8+3 attack", "d20 + 5 d4 bless", "d4-2 d6-2", "d8!+1 d6!+1", "d20+4 W1 bite"],
    "d20 + 5 df save",
    "2d6 ro 2 greatsword",
    "4d6 stats pl1",
    "d8+3 fuego +2daño",
    ...["d20+5 disadvantage - 120 ft", "d20+5 adv – 2 attacks", "d20+5 - 3/4 cover", "d20+5 dis - 1/2 cover"],
    ...["d20 - 19-20 crit", "2d6+3 re-roll 1s", "2d6+3 reroll ones"],
    ...["d20+5 - adv +1d4 bless", "d20 - adv +5", "d20+5 advantage, +1 sword"],
    ...["5d4 x 10mo", "2d6 tesoro +50mo", "2d6 - 5mo", "1d8 x 45°", "2d10 - 5° cold", "d20 hit +2nd", "4d6 - r1"],
    "2d20+5 (kh)",
    "4d6 (k3)",
    "d6 2x3",
    "d20 3/4 cover",
    "d20+5 bane (-1)",
    "d20 stealth–1",
    "d20 stealth –1",
    "d20 bane:-1",
    "d20 stealth:-2str",
    "d20 stealth – 1",
    "d20 (bane)-1",
    "d20 stealth —1",
    "8d10 Dex 3 >=8",
    "d20+5 stealth-1",
  ].map((typed) => [typed, "put # before it"]),
  ["d20 adv 2", "only a space"],
  ["8d6/2 1", "only a space"],
  ["adv", "no die to roll"],
  ["+d20", "means advantage on some sites"],
  ["/r +D20+5 stealth", "means advantage on some sites"],
  ["3#+d20", "means advantage on some sites"],
  ["/r 6 4d6 k3", "4d6kh3 or 4d6kl3"],
  ["d20! adv", "needs a single d20"],
  ["d6-2*d20 adv", "needs a single d20"],
  [`d6${"+1".repeat(100)}`, "at most 200 characters"],
  ["4d6 strength, drop the lowest", "4d6dl1 to drop the lowest"],
  ["4d6 keep top 3", "4d6dl1 to drop the lowest"],
  ["4d6 drop lowest", "4d6dl1 to drop the lowest"],
  ["d6 ".repeat(2000), "at most 4000"],
])("refuses %j", (typed, reason) => expect(inEnglish(parseRequest(typed).error.why)).toContain(reason));

it.each([
  "х2",
  "!",
  "(+2)",
  "! comment",
  "min2",
  "+2fire",
  "plus 2",
  "stats kh3",
  "fire, reroll 1s",
  "an Advantage vs +2",
  "and D8",
  "slashing + 3",
  "attack −1",
])("does not take %j for a label", (slip) => {
  expect(inEnglish(parseRequest(`4d6 ${slip}`).error.why)).toBe(
    `"${slip}" is not understood as dice. If it is a label, put # before it.`,
  );
});

it.each([
  ...["4d6 kh 3", "4d6 dl 1", "4d6 pl 1", "4d6 ph 1", "d20 ro 1", "2d6 ro <= 2", "4d6 rr 1", "4d6 rr < 3", "4d6 ir 2"],
  ...["3d6 x", "3d6 ie", "5d10 ie 9", "5d10 x >= 9", "3d6 x = 1", "3d6 xo", "3d6 xo = 6", "5d10 !! kh 3", "6d6 = 6"],
  ...["8d10 t 8", "8d10 cs >= 8", "8d10 >= 8 f 1", "10d10 ie t8", "10d10 x t8 f 1", "( 2d6 + 6 ) * 5", "8d6 // 2"],
])("reads %j however it is spaced, and before a label reads it or asks for a #", (spaced) => {
  const [first, ...pieces] = spaced.split(" ");
  const { dice } = parseRequest(spaced.replaceAll(" ", "")).value;
  const spacings = pieces.reduce((all, piece) => all.flatMap((text) => [text + piece, `${text} ${piece}`]), [first]);
  for (const typed of spacings) {
    expect([typed, parseRequest(typed).value]).toEqual([typed, { dice, words: "" }]);
    // As in "x marks the spot".
    if (typed.endsWith(" x")) continue;
    const { value, error } = parseRequest(`${typed} hunt`);
    expect([typed, value ?? error.why.id]).toEqual([typed, value ? { dice, words: "hunt" } : "dice.slip"]);
  }
});

it("takes no sign and number for a label, however they are spaced", () => {
  for (const word of ["fire", "(bane)", "Dex:", "نار"])
    for (const sign of [..."+-−–—*×/÷<>≤≥", ">=", "<="])
      for (const [before, after] of [
        ["", ""],
        [" ", ""],
        ["", " "],
        [" ", " "],
      ])
        for (const number of ["2", "٢", "2str", "2 goblins"]) {
          const typed = `8d6 ${word}${before}${sign}${after}${number}`;
          expect([typed, parseRequest(typed).error?.why.id]).toEqual([typed, "dice.slip"]);
        }
});

it("takes an ordinal for the start of a label, after any dice", () => {
  for (const dice of ["d20+5", "2d20kh", "4dF+2", "7d10>=6", "d8!", "3d6*5"])
    for (const ordinal of "1st 2nd 3rd 4th 1er 1re 1ère 2e 2ème 2nde 3er 2º 2.º 2ª 9ª 10ª 2° 7mo 2è 2ième 2do 2da 3ro 4to".split(
      " ",
    )) {
      const words = `${ordinal} shot`;
      expect(parseRequest(`${dice} ${words}`).value).toEqual({ dice: parseRequest(dice).value.dice, words });
    }
});

it("says so when a label of its own is unclear, or contradicts the words among the dice", () => {
  expect(diceWithLabel(parseRequest("d20+5 adv").value, "dis").error.why.id).toBe("dice.both-ways");
  expect(diceWithLabel(parseRequest("d20").value, "attack #2 adv").error.why.id).toBe("dice.unclear");
  expect(makeExpression(diceWithLabel(parseRequest("d20 # adv").value, "dis").value)).toBe("2d20kl1");
});

it("reads back the longest dice that can be typed, which a record writes longer still", () => {
  for (const term of ["d%", "d%kh", "d%!t9"]) {
    const { dice } = parseRequest(
      Array(Math.floor(201 / (term.length + 1)))
        .fill(term)
        .join("+"),
    ).value;
    expect(parseExpression(makeExpression(dice)).value).toEqual(dice);
  }
});

it("finds no dice with words in what a record holds", () => {
  for (const dice of ["d20 initiative", "d20 # x", "/r d20"]) expect(parseExpression(dice).ok).toBe(false);
});

it("answers any text with dice in their written form, or a printable reason", () => {
  const unit = fc.constantFrom(
    ..."0126٣²ddwкkhl%+-−#, \n\u200F\u0000",
    ..."()*!x",
    "/r",
    " fire",
    " adv ",
    "d20",
    "d20",
    ">=",
    "ro",
  );
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const { value, error } = parseRequest(text);
      if (error) expect(inEnglish(error.why)).toMatch(/^\P{Cc}+$/u);
      else expect(parseExpression(makeExpression(value.dice)).value).toEqual(value.dice);
    }),
    { numRuns: 10_000 },
  );
});
