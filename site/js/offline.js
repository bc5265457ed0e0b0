// The page's side of the service worker: the offline copy, and new releases.
import { runtimeFiles } from "./engine/runtime.js";
import { isInApp } from "./in-app.js";
import { pageData, siteRoot } from "./page-data.js";
import { notify } from "./ui/notices.js";
import { say } from "./ui/say.js";

const scriptUrl = `${siteRoot}sw.js`;
let latestAttempt = 0;

export function isKeptOffline() {
  return navigator.serviceWorker?.controller?.scriptURL === scriptUrl;
}

/** Browsers inside apps such as Zalo and Facebook have no service worker on an iPhone. */
export function canKeepOffline() {
  return Boolean(navigator.serviceWorker);
}

export async function keepOffline() {
  const retry = document.getElementById("keep-offline");
  if (!canKeepOffline()) {
    retry?.remove();
    return showState("failed", isSecureContext ? "in_app" : "insecure");
  }
  if (retry) retry.onclick = keepOffline;
  showState("saving");
  const attempt = ++latestAttempt;
  const stored = await storeWholeCourse().catch(() => false);
  if (attempt !== latestAttempt) return;
  if (stored) showState("ready", isInApp() ? "ready_in_app" : "ready");
  else showState("failed", isInApp() && navigator.onLine ? "in_app" : "failed");
}

async function storeWholeCourse() {
  const registration = await navigator.serviceWorker.register(scriptUrl);
  if (await isWholeCourseStored(await newestWorker(registration))) return true;
  // The host may have replaced the release whose files the cache has lost.
  await registration.update();
  return isWholeCourseStored(await newestWorker(registration));
}

/** @param {string} state @param {string} reason */
function showState(state, reason = state) {
  document.documentElement.dataset.offline = state;
  const status = document.getElementById("ngoai-tuyen");
  if (status) status.textContent = say(`offline.${reason}`);
}

/**
 * The worker in charge, once any that is on its way has arrived or failed. Chrome puts off the
 * handover if the outgoing worker is given more to do.
 * @param {ServiceWorkerRegistration} registration
 */
async function newestWorker(registration) {
  const coming = registration.installing ?? registration.waiting;
  const arrived = registration.active ? "installed" : "activated";
  while (coming && coming.state !== arrived && coming.state !== "redundant") {
    await new Promise((resume) => coming.addEventListener("statechange", resume, { once: true }));
  }
  const worker = registration.waiting ?? registration.active;
  if (!worker) throw new Error("The service worker did not install.");
  return worker;
}

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>}
 */
function isWholeCourseStored(worker) {
  const { runtime } = pageData;
  const urls = [...Object.values(runtime.scripts), ...runtimeFiles(runtime).map(({ url }) => url)];
  const { port1, port2 } = new MessageChannel();
  worker.postMessage([import.meta.url, ...urls], [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** @param {() => boolean} canReload */
export function offerNewReleases(canReload) {
  const reload = () => {
    if (canReload()) location.reload();
    else notify("release", say("release.next_time"));
  };
  let stored = isKeptOffline();
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    if (stored) {
      const action = { label: say("release.update"), run: reload };
      notify("release", say("release.found"), { action, closeLabel: say("later") });
      // The worker that was replaced may never answer, or may have failed to fill an emptied cache.
      const { offline } = document.documentElement.dataset;
      if (offline && offline !== "ready") keepOffline();
    }
    stored = true;
  });

  // Browsers look only when a page loads, and a tab can stay open for weeks.
  const look = async () => {
    if (document.hidden || !isKeptOffline()) return;
    await (await navigator.serviceWorker.ready).update().catch(() => {});
  };
  addEventListener("focus", look);
  document.addEventListener("visibilitychange", look);
}
