import "./archive.css";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { ComponentChildren, VNode } from "preact";
import { block, wordsOf } from "../../dice/faces.ts";
import { faceFromWord } from "../../dice/word.ts";
import { Icon } from "../ui/icon.tsx";

export function Finding({ fault, children }: { fault: string | null; children?: ComponentChildren }): VNode {
  return fault ? (
    <p class="notice loud" role="alert">
      <Icon name="warning" /> {fault}
    </p>
  ) : (
    <p class="notice good" role="status">
      <Icon name="check" /> {children}
    </p>
  );
}

/** One step of a check: plain words, with the figures folded away under them. */
export function ProofStep(props: {
  title: string;
  figures: Record<string, string>;
  children: ComponentChildren;
}): VNode {
  return (
    <li>
      <h3>{props.title}</h3>
      <p>{props.children}</p>
      <details>
        <summary class="small">Show the figures</summary>
        <dl>
          {Object.entries(props.figures).map(([name, value]) => (
            <div key={name}>
              <dt class="soft small">{name}</dt>
              <dd>
                <code>{value}</code>
              </dd>
            </div>
          ))}
        </dl>
      </details>
    </li>
  );
}

/** How a link and its salts give the first face, worked out here. */
export function mixingFigures(link: string, salts: readonly string[], sides: number): Record<string, string> {
  const mixed = block(link, salts, 0);
  const word = wordsOf(mixed).find((each) => faceFromWord(each, sides) !== null) ?? 0;
  return {
    "HMAC-SHA-256 of the salts, keyed by the secret": bytesToHex(mixed),
    "Its first usable eight digits, as a side of the die": `0x${word.toString(16).padStart(8, "0")} % ${sides} + 1 = ${faceFromWord(word, sides)}`,
    "The same in a terminal": `printf '%s' '${salts.join()}:0' | openssl dgst -sha256 -mac HMAC -macopt hexkey:${link}`,
  };
}

export function ProofLimits(): VNode {
  return (
    <p class="soft small">
      This shows that nobody chose or changed the roll once it was promised. It cannot show that nobody knew it early:
      whoever can read the server's database can foresee rolls, and could pick a salt to suit if they play themselves.
    </p>
  );
}
