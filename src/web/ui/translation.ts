import { options } from "preact";

/** A rendered node, under the short names that Preact keeps fixed for its add-ons. */
interface Rendered {
  /** Null for text, which is then in `props`. */
  readonly type: unknown;
  readonly props: unknown;
  /** Its parent, its children, and its node in the page. */
  readonly __: Rendered | null;
  readonly __k: readonly (Rendered | null)[] | null;
  readonly __e: ChildNode | null;
}

interface Hooks {
  diffed?(rendered: Rendered): void;
  /** A render is over, and its effects are about to run. */
  __c?(root: Rendered, queue: unknown): void;
}

interface Child {
  readonly node: ChildNode;
  readonly text: string | null;
}

/** Names and codes, which must read the same in every language. */
const VERBATIM = "bdi, code, .class-code";

const lastChildren = new WeakMap<Element, readonly Child[]>();

function childrenOf(parent: Rendered): Child[] {
  return (parent.__k ?? []).flatMap((child): Child[] => {
    if (typeof child?.type === "function") return childrenOf(child);
    return child?.__e ? [{ node: child.__e, text: child.type ? null : String(child.props) }] : [];
  });
}

/** Swaps a translator's text for the app's, which the translator then takes up afresh. */
function restore(element: Element, children: readonly Child[]): void {
  const wanted = children.map(({ node, text }) =>
    text === null || (node.parentNode === element && node.nodeValue === text) ? node : new Text(text),
  );
  const own = new Set(wanted);
  for (const node of [...element.childNodes]) {
    if (!own.has(node) && ["#text", "FONT"].includes(node.nodeName)) node.remove();
  }
  let next = element.firstChild;
  for (const node of wanted) {
    // What an extension has added stays where it is.
    while (next && !own.has(next)) next = next.nextSibling;
    if (node === next) next = node.nextSibling;
    else element.insertBefore(node, next);
  }
}

function keepCurrent(rendered: Rendered): void {
  const element = rendered.__e;
  if (!(element instanceof Element)) return;
  const [before, children] = [lastChildren.get(element), childrenOf(rendered)];
  lastChildren.set(element, children);
  if (element.matches(VERBATIM) && !element.hasAttribute("translate")) element.setAttribute("translate", "no");
  const same = ({ node, text }: Child, index: number): boolean =>
    node === before?.[index]?.node && text === before[index]?.text;
  if (before && !(before.length === children.length && children.every(same))) restore(element, children);
}

/**
 * A browser's "translate this page" replaces text nodes with its own, and Preact goes on writing to the ones that left
 * the page. So an element whose children change gets its text back; all others keep their translation.
 */
export function startTranslationGuard(): void {
  const hooks = options as Hooks;
  const { diffed, __c: committed } = hooks;
  hooks.diffed = (rendered) => {
    if (typeof rendered.type === "string") keepCurrent(rendered);
    diffed?.(rendered);
  };
  // A component that renders by itself changes the children of an element that is not rendered again.
  hooks.__c = (root, queue) => {
    let around = root.__;
    while (typeof around?.type === "function") around = around.__;
    if (around) keepCurrent(around);
    committed?.(root, queue);
  };
}
