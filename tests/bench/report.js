export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median and the range, such as "2.10 (2.00-2.30)". */
export function spread(values, digits = 2) {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map((value) => value.toFixed(digits));
  return `${middle} (${least}-${most})`;
}

export function report(what, figure, target, isMet) {
  console.log(`${isMet ? "met   " : "MISSED"} ${what}: ${figure}; target ${target}`);
}
