import type { ComponentChildren, VNode } from "preact";

export function Rule({
  title,
  picture,
  children,
}: {
  title: string;
  picture: VNode;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="card rule">
      <div>{picture}</div>
      <div>
        <h2>{title}</h2>
        <p>{children}</p>
      </div>
    </section>
  );
}
