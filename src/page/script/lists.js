// Small jobs on lists, some of which only newer browsers have built in.

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

/**
 * @template T
 * @param {T[]} items
 * @returns {T | undefined}
 */
export const lastOf = (items) => items[items.length - 1];

/**
 * The items that come more than once.
 * @template T
 * @param {T[]} items
 */
export function repeated(items) {
  const seen = new Set();
  const twins = new Set();
  for (const item of items) (seen.has(item) ? twins : seen).add(item);
  return twins;
}
