// The compiler is given ES2022, which Safari 15.4 has. These are all that it has of ES2023.
interface ReadonlyArray<T> {
  findLast<S extends T>(test: (item: T, index: number) => item is S): S | undefined;
  findLast(test: (item: T, index: number) => unknown): T | undefined;
  findLastIndex(test: (item: T, index: number) => unknown): number;
}

interface Array<T> extends Pick<ReadonlyArray<T>, "findLast" | "findLastIndex"> {}
