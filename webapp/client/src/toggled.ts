/** The list without the item if it is there, and otherwise with it. */
export const toggled = <T>(items: T[], item: T) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
