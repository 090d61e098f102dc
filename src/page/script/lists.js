// What the oldest browsers' arrays lack.

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

/**
 * @template T
 * @param {T[]} items
 * @returns {T | undefined}
 */
export const lastOf = (items) => items[items.length - 1];
