/** Numbers each distinct item in the order in which it was first seen. */
export class Dictionary<Item> {
  readonly items: Item[] = [];
  private readonly numbers = new Map<Item, number>();

  numberOf(item: Item): number {
    let number = this.numbers.get(item);
    if (number === undefined) this.numbers.set(item, (number = this.items.push(item) - 1));
    return number;
  }

  at(number: number): Item {
    return this.items[number] as Item;
  }
}
