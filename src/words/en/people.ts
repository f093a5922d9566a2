export const PEOPLE = {
  "bot.title": "{strength, select, beginner {Pip} sensible {Sage} other {Oracle}} (bot)",
  "bot.numbered": "{strength, select, beginner {Pip} sensible {Sage} other {Oracle}} {number} (bot)",
  "player.deleted": "Deleted player",
};
