/** The item at an index that the caller knows to exist. */
export function at<Item>(list: ArrayLike<Item>, index: number): Item {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}`);
  return item;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function replaced<Item>(list: readonly Item[], index: number, item: Item): Item[] {
  const copy = list.slice();
  copy[index] = item;
  return copy;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Those of `seats` who share the highest score. */
export function leaders(seats: readonly number[], score: (seat: number) => number): number[] {
  const top = Math.max(...seats.map(score));
  return seats.filter((seat) => score(seat) === top);
}
