import swagger from "@fastify/swagger";
import type { FastifySchema } from "fastify";
import { jsonSchemaTransform } from "fastify-type-provider-zod";
import { z } from "zod";
import { ProblemDocument } from "../../api/fields.ts";
import type { Access, Route } from "../../api/routes.ts";
import type { App, Services } from "../services.ts";

const PROBLEM = { description: "A problem", content: { "application/problem+json": { schema: ProblemDocument } } };

const [NOTHING, TOKEN, CLASS_KEY] = [{}, { token: [] }, { classKey: [] }];

/** Any one of each list will do. */
const SECURITY: Readonly<Record<Access, FastifySchema["security"]>> = {
  optional: [NOTHING, TOKEN],
  account: [TOKEN],
  player: [TOKEN],
  gm: [TOKEN],
  visitor: [NOTHING, CLASS_KEY],
  keyholder: [NOTHING, CLASS_KEY],
  pupil: [CLASS_KEY],
  teacher: [CLASS_KEY],
};

function file(type: string, schema: unknown): object {
  return { description: "A file to save", content: { [type]: { schema } } };
}

/** A route's summary, credentials and answer. */
export function operationOf({ summary, access, answer, form }: Route): FastifySchema {
  const success =
    form === "csv" ? file("text/csv", z.string()) : form === "json-file" ? file("application/json", answer) : answer;
  return { summary, ...(access && { security: SECURITY[access] }), ...(success && { response: { 200: success } }) };
}

/** Zod writes TypeScript's `readonly` as `readOnly`, which tells a generated client never to send the field. */
function sendable(body: unknown): unknown {
  return JSON.parse(JSON.stringify(body, (key, value) => (key === "readOnly" && value === true ? undefined : value)));
}

export async function describeApi(app: App, { basePath }: Services): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Brink", version: "1" },
      ...(basePath && { servers: [{ url: basePath }] }),
      components: {
        securitySchemes: {
          token: { type: "http", scheme: "bearer" },
          classKey: { type: "http", scheme: "bearer", description: "The token from starting or joining the class" },
        },
      },
    },
    transform(input) {
      const response = { ...(input.schema?.response as object | undefined), default: PROBLEM };
      const { schema, url } = jsonSchemaTransform({ ...input, schema: { ...input.schema, response } });
      return { url, schema: schema.body ? { ...schema, body: sendable(schema.body) } : schema };
    },
  });
  app.get("/api/openapi.json", { schema: { operationId: "describeApi", summary: "This description" } }, () =>
    app.swagger(),
  );
}
