// Letting a colleague into one class.
import { z } from "zod";
import { ById, Id, Name, Time } from "./fields.ts";

export const ByColleague = ById.extend({ colleague: Id });

export const NewColleague = z.strictObject({ name: Name });

export const ColleagueLink = z.object({
  id: z.string(),
  link: z.string().describe("A path on this site. Its code, after the #, is accepted once at `/classes/key`"),
});

const Colleague = z.object({
  id: z.string(),
  name: z.string(),
  status: z.enum(["invited", "expired", "accepted"]),
  expiresAt: Time.describe("Of the link, if nobody uses it"),
});

export const Colleagues = z.object({
  isOwner: z.boolean().describe("False for a colleague, whose list is empty"),
  colleagues: z.array(Colleague).readonly(),
});

export type Colleague = z.infer<typeof Colleague>;
export type Colleagues = z.infer<typeof Colleagues>;
