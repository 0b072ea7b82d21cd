// Keeps the page current, and leaves alone whatever is being typed or decided.

/** However many events come, a page is fetched no more often than this. */
const GAP_MILLISECONDS = 1000;
/** Not every change has an event, and a member has no feed. */
const POLL_MILLISECONDS = 30_000;

let latest = 0;
let isScheduled = false;
let lastStarted = 0;
/** @type {EventSource | undefined} */
let feed;

/**
 * Nodes with the same identity are updated in place; others are replaced.
 * @param {Node} node
 * @returns {string}
 */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return [node.nodeName, node.getAttribute("id"), node.getAttribute("data-key")].join(" ");
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function morph(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.matches("form[data-edited], form:has(.error), dialog[open]")) return;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "aria-busy") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const unmatched = [...old.childNodes];
  for (const child of [...fresh.childNodes]) {
    const index = unmatched.findIndex((it) => identity(it) === identity(child));
    if (index < 0) {
      old.insertBefore(child, unmatched[0] ?? null);
      continue;
    }
    unmatched.splice(0, index).forEach((passed) => passed.remove());
    morph(/** @type {Node} */ (unmatched.shift()), child);
  }
  unmatched.forEach((gone) => gone.remove());
}

/** Fetches the page again, and changes what differs. A page that is costly to read can ask to be left still. */
export async function refresh() {
  if (document.querySelector("[data-still]")) return;
  const turn = ++latest;
  lastStarted = Date.now();
  const response = await fetch(location.href).catch(() => undefined);
  if (response?.redirected) return location.assign(response.url);
  const text = response?.ok ? await response.text().catch(() => "") : "";
  const fresh = new DOMParser().parseFromString(text, "text/html").getElementById("app");
  const old = document.getElementById("app");
  if (!old || !fresh || turn !== latest) return;
  // A dialog's row might be gone from the new page.
  if (old.querySelector("dialog[open]")) return;
  morph(old, fresh);
  document.dispatchEvent(new Event("refreshed"));
}

function schedule() {
  if (isScheduled || document.hidden) return;
  isScheduled = true;
  const run = () => {
    isScheduled = false;
    // A form that is being sent or confirmed must stay as it is, and refreshes by itself.
    if (document.querySelector("dialog[open], [aria-busy]")) return setTimeout(schedule, GAP_MILLISECONDS);
    return refresh();
  };
  setTimeout(run, Math.max(0, lastStarted + GAP_MILLISECONDS - Date.now()));
}

/** A browser has few connections to each host, so a hidden tab gives its own up. */
function follow() {
  const cursor = document.getElementById("app")?.dataset.feed;
  feed?.close();
  if (!cursor || document.hidden) return;
  feed = new EventSource(`/api/events?cursor=${cursor}`);
  feed.addEventListener("message", schedule);
}

export function startLive() {
  document.addEventListener("visibilitychange", () => {
    follow();
    schedule();
  });
  setInterval(() => {
    if (feed?.readyState === EventSource.CLOSED) follow();
    schedule();
  }, POLL_MILLISECONDS);
  follow();
}
