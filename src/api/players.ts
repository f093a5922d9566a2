import { z } from "zod";
import { Name, Named, Person } from "./fields.ts";

export const NewPlayer = z.strictObject({ name: Name });
export const Session = Named.extend({ token: z.string() });
export const LinkCode = z.strictObject({ code: z.string().max(100) });
export const Me = Person.extend({ gm: z.boolean(), suspended: z.boolean(), hasPassword: z.boolean() });
export const WhoAmI = z.object({ player: Me.nullable() });

export type Me = z.infer<typeof Me>;
export type WhoAmI = z.infer<typeof WhoAmI>;
