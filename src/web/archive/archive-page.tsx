import type { VNode } from "preact";
import type { RollList } from "../../api/archive.ts";
import { type PageProps, withQuery } from "../app/router.ts";
import { Paged } from "../net/paged.tsx";
import { usePage } from "../ui/page.ts";
import { RollTable } from "./roll-table.tsx";

export function ArchivePage({ params }: PageProps): VNode {
  usePage("Roll Archives");
  return (
    <div class="page">
      <h1>Roll Archives</h1>
      <section class="card">
        <Paged
          path={withQuery("/rolls", { table: params.id })}
          items={(page: RollList) => page.rolls}
          empty="No rolls yet."
        >
          {(rolls) => <RollTable rolls={rolls} />}
        </Paged>
      </section>
    </div>
  );
}
