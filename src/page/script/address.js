// The page's address, which holds the settings.

/** A page that a frame was given as text has no address that another could open. */
export const HAS_ADDRESS = !["about:", "blob:", "data:"].includes(location.protocol);

/** WebKit refuses changes for up to 30 seconds after a burst of them. */
const RETRIES = 30;

let retry = 0;

/** @param {string} link */
export const addressOf = (link) => new URL(`#${link}`, location.href).href;

/**
 * Puts `link` in the address bar, as soon as the browser allows. The game does not depend on it.
 * @param {string} link
 */
export function showInAddress(link, retries = RETRIES) {
  clearTimeout(retry);
  if (!HAS_ADDRESS) return;
  try {
    history.replaceState(null, "", addressOf(link));
  } catch {
    if (retries > 0) retry = setTimeout(() => showInAddress(link, retries - 1), 1000);
  }
}
