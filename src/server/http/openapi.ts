import swagger from "@fastify/swagger";
import { jsonSchemaTransform } from "fastify-type-provider-zod";
import { ProblemDocument } from "../../api/fields.ts";
import type { App } from "../services.ts";

const PROBLEM = { description: "A problem", content: { "application/problem+json": { schema: ProblemDocument } } };

export async function describeApi(app: App): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Brink", version: "1" },
      components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    },
    transform(input) {
      const access = input.route.config?.access;
      const schema = {
        ...input.schema,
        response: { ...(input.schema?.response as object | undefined), default: PROBLEM },
        ...(access && access !== "optional" && { security: [{ token: [] }] }),
      };
      return jsonSchemaTransform({ ...input, schema });
    },
  });
  app.get("/api/openapi.json", { schema: { summary: "This description" } }, () => app.swagger());
}
