const WHAT = "{what, select, name {A name} label {A label} reason {A reason} other {A message}}";

export const PEOPLE = {
  "bot.name": "{strength, select, beginner {Pip} sensible {Sage} other {Oracle}}",
  "bot.title": "{strength, select, beginner {Pip} sensible {Sage} other {Oracle}} (bot)",
  "bot.numbered": "{strength, select, beginner {Pip} sensible {Sage} other {Oracle}} {number} (bot)",
  "player.deleted": "Deleted player",
  // A language lists each animal, with the form of the quality that agrees with it.
  nickname: "{animal, select, Otter {{feminine} Otter} other {{quality} {animal}}}",
  "nickname.quality": "{quality}",
  "nickname.feminine": "{quality}",
  "text.too-long": `${WHAT} can be at most {max} characters long.`,
  "text.control": `${WHAT} cannot hold control characters.`,
  "text.accents": `${WHAT} cannot stack that many accents on one letter.`,
  "text.empty": `${WHAT} needs at least one character that can be seen.`,
};
