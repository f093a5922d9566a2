import type { z } from "zod";
import { fillPath, type ParamsOf } from "../../api/pages.ts";
import type { Routes } from "../../api/routes.ts";
import { inApp, type Query, withQuery } from "../nav/addresses.ts";
import { cookie } from "./known.ts";

type AnyRoute = Routes[keyof Routes];
type Method = AnyRoute["method"];

export type PathFor<M extends Method> = Extract<AnyRoute, { method: M }>["path"];
type RouteAt<M extends Method, Path> = Extract<AnyRoute, { method: M; path: Path }>;

export type AnswerAt<M extends Method, Path> =
  RouteAt<M, Path> extends { answer: infer Schema } ? z.output<Schema> : never;
export type BodyAt<Path> = RouteAt<"POST", Path> extends { body: infer Schema } ? z.input<Schema> : never;
type QueryAt<Path> =
  RouteAt<"GET", Path> extends { query: infer Schema }
    ? { readonly [Name in keyof z.input<Schema>]: Query[string] }
    : unknown;

/** The address of a route, which remembers what the route answers. */
export type Address<Answer> = string & { readonly answers: Answer };

type Fields<Path extends string> = ParamsOf<Path> & QueryAt<Path>;

/** Every request and socket says which of the device's people it is for. */
export function apiPath(path: string, params?: Readonly<Record<string, unknown>>, as: string = cookie.value): string {
  return withQuery(inApp(`/api${fillPath(path, params)}`), { as });
}

/** `fields` holds the path's parameters and the query. A path or a field that no route has does not compile. */
export function api<Path extends PathFor<"GET">>(
  path: Path,
  ...[fields]: object extends Fields<Path> ? [fields?: Fields<Path>] : [fields: Fields<Path>]
): Address<AnswerAt<"GET", Path>> {
  const query = Object.entries<Query[string]>(fields ?? {}).filter(([name]) => !`${path}/`.includes(`:${name}/`));
  return withQuery(apiPath(path, fields), Object.fromEntries(query)) as Address<AnswerAt<"GET", Path>>;
}
