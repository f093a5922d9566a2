import type { ComponentChildren, VNode } from "preact";

/** Its children are the rows. A heading that is false has no column. */
export function DataTable(props: {
  class?: string;
  dir?: "ltr";
  heads: readonly ComponentChildren[];
  children: ComponentChildren;
}): VNode {
  return (
    <table class={props.class} dir={props.dir}>
      <thead>
        <tr>{props.heads.map((head, column) => head !== false && <th key={column}>{head}</th>)}</tr>
      </thead>
      <tbody>{props.children}</tbody>
    </table>
  );
}
