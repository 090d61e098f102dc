//! The functions that are the same in every JavaScript module.

pub const WHOLE: &str = r#"
/**
 * @param {string} name
 * @param {number | bigint} value
 * @param {number | bigint} most
 */
function checkWhole(name, value, most) {
  if (typeof value !== "number" && typeof value !== "bigint") {
    throw new TypeError(`${name} must be a number or a BigInt`);
  }
  if (value < 0 || (typeof value === "number" && !Number.isSafeInteger(value))) {
    throw new RangeError(`${name} must be a safe integer or a BigInt, and not negative: ${value}`);
  }
  if (value > most) throw new RangeError(`${name} is too large: ${value}`);
  return value;
}
"#;

pub const LIST: &str = r#"
/**
 * @param {string} name
 * @param {ArrayLike<number | bigint>} values
 * @param {number | bigint} most
 */
function checkList(name, values, most) {
  if (!Array.isArray(values) && !(ArrayBuffer.isView(values) && "length" in values)) {
    throw new TypeError(`${name} must be an array or a typed array`);
  }
  const each = `a number in ${name}`;
  for (let at = 0; at < values.length; at++) checkWhole(each, values[at], most);
}
"#;

pub const LUCK: &str = r#"
/**
 * @param {number} mistakes
 * @param {number | (() => number)} random
 */
function checkLuck(mistakes, random) {
  const drawn = typeof random === "function" ? random() : random;
  if (typeof mistakes !== "number") throw new TypeError("mistakes must be a number");
  if (typeof drawn !== "number") {
    throw new TypeError("random must be a number, or a function that gives one");
  }
  if (!(mistakes >= 0 && mistakes <= 1)) throw new RangeError("mistakes must be from 0 to 1");
  if (!(drawn >= 0 && drawn < 1)) throw new RangeError("random must be at least 0 and below 1");
  return drawn;
}
"#;

pub const SAFE: &str = r#"
/** @param {bigint} value */
function numberIfSafe(value) {
  return value > Number.MAX_SAFE_INTEGER ? value : Number(value);
}
"#;
