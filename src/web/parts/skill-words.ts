// Skills as a teacher or a parent reads of them.
import type { Words } from "../../core/message.ts";
import type { SkillState } from "../../learning/mastery.ts";
import type { Skill } from "../../learning/skills.ts";
import { msg } from "../ui/language.tsx";

export const SKILL_NAMES: Readonly<Record<Skill, Words>> = {
  "ten-times": msg("Ten times a die"),
  ones: msg("Adding ones"),
  tens: msg("Adding tens"),
  carry: msg("Carrying"),
  coins: msg("Adding coins"),
  hundreds: msg("Adding hundreds"),
  tenths: msg("Adding tenths"),
  "stay-under": msg("Seeing what fits"),
  "leave-room": msg("Leaving room"),
  "use-room": msg("Using the room"),
};

export const STATE_NAMES: Readonly<Record<SkillState, Words>> = {
  unseen: msg("Not known yet"),
  learning: msg("Learning"),
  "needs-help": msg("Needs help"),
  secure: msg("Secure"),
};
