// Keeps one release of the game for use with no network. A newer worker waits until every tab of the game is idle, and
// then they all move together, because an older release does not write to a newer one's save.
"use strict";

const RELEASE = "{{release}}";
const PAGE = "index.html";
const FILES = {{files}};
const ANSWER_MILLIS = 3000;

// Sites in other folders of this origin share its caches.
const FOLDER = registration.scope;
const CACHE_PREFIX = `deadwater ${FOLDER} `;
const CACHE = CACHE_PREFIX + RELEASE;

/** The name within this site's folder, or null. */
function fileAt(address) {
  const path = address.split(/[?#]/)[0];
  return path.startsWith(FOLDER) ? path.slice(FOLDER.length) || PAGE : null;
}

async function download(file) {
  const response = await fetch(file, {cache: "reload"});
  const body = await response.blob();
  // A site that is half uploaded, or a proxy, may still give the last release's page.
  if (!response.ok || (file === PAGE && !(await body.text()).includes(RELEASE))) {
    throw new Error(`${file} is not that of release ${RELEASE}`);
  }
  // A browser refuses a page that came by a redirect, as index.html does on some hosts.
  return new Response(body, {headers: response.headers});
}

async function storeRelease() {
  const responses = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file, i) => cache.put(file, responses[i])));
}

async function deleteOtherReleases() {
  const others = (await caches.keys()).filter(name => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map(name => caches.delete(name)));
}

async function gameTabs() {
  const tabs = await clients.matchAll({includeUncontrolled: true});
  return tabs.filter(tab => fileAt(tab.url) === PAGE);
}

/** A tab that does not answer, such as a frozen one, may hold anything. */
function isIdle(tab) {
  return new Promise(resolve => {
    const channel = new MessageChannel();
    channel.port1.onmessage = answer => resolve(answer.data);
    tab.postMessage({question: "idle"}, [channel.port2]);
    setTimeout(() => resolve(false), ANSWER_MILLIS);
  });
}

async function takeOverIfAllAreIdle() {
  const answers = await Promise.all((await gameTabs()).map(isIdle));
  if (answers.every(Boolean)) {
    await skipWaiting();
  }
}

async function announce() {
  await deleteOtherReleases();
  (await gameTabs()).forEach(tab => tab.postMessage({release: RELEASE}));
}

function stored(file) {
  return caches.match(file, {cacheName: CACHE, ignoreVary: true}).catch(() => null);
}

/** A tab that was loading as this worker took over has missed the announcement. */
async function welcome(tab) {
  // With no page to give it, the tab would load the wrong release again and again.
  if (await stored(PAGE)) {
    tab.postMessage({release: RELEASE, atOpening: true});
  }
}

async function serve(event, file) {
  const response = await stored(file);
  if (response) {
    return response;
  }
  // Another site of this origin may have emptied the caches.
  event.waitUntil(storeRelease().catch(() => {}));
  return fetch(event.request);
}

addEventListener("install", event => event.waitUntil(storeRelease()));
addEventListener("message", event => event.waitUntil(event.data === "opened" ? welcome(event.source) : takeOverIfAllAreIdle()));
addEventListener("activate", event => event.waitUntil(announce()));
addEventListener("fetch", event => {
  const file = fileAt(event.request.url);
  if (event.request.method === "GET" && FILES.includes(file)) {
    event.respondWith(serve(event, file));
  }
});
