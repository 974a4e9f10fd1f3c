// Starts the service worker, and loads a new release when that interrupts nothing.
(function () {
  "use strict";

  var RELEASE = "{{release}}";
  var QUIET_MILLIS = 10000;
  var RETRY_MILLIS = 1000;
  var CHECK_MILLIS = 60 * 60 * 1000;

  var lastInputAt = -Infinity;
  var choosingFiles = false;
  var outdated = false;
  var outdatedAtOpening = false;
  var timer;

  function lastPadInputAt() {
    try {
      return Math.max.apply(null, navigator.getGamepads().filter(Boolean).map(function (pad) { return pad.timestamp; }));
    } catch (notAllowed) {
      return -Infinity;
    }
  }

  function isIdle() {
    var stillFor = performance.now() - Math.max(lastInputAt, lastPadInputAt());
    // The game opens at the level in progress, so somebody who is always in one would otherwise never get a release.
    if (outdatedAtOpening && stillFor === Infinity) {
      return true;
    }
    var quiet = document.hidden || stillFor > QUIET_MILLIS;
    // A release that could not start must still give way to the next.
    var gameIsIdle = !deadwater.isIdle || deadwater.isIdle();
    return quiet && gameIsIdle && !choosingFiles && !document.querySelector("dialog[open], #message:not(:empty)");
  }

  function watchInput() {
    ["keydown", "pointerdown", "click", "wheel", "paste", "drop", "change", "cancel"].forEach(function (kind) {
      addEventListener(kind, function (event) {
        lastInputAt = performance.now();
        choosingFiles = kind === "click" && event.target.type === "file";
      }, {capture: true, passive: true});
    });
  }

  function upgradeWhenIdle(registration) {
    clearTimeout(timer);
    if (outdated && isIdle()) {
      location.reload();
    } else if (outdated || registration.installing || registration.waiting) {
      if (registration.waiting && isIdle()) {
        registration.waiting.postMessage("idle");
      }
      timer = setTimeout(upgradeWhenIdle, RETRY_MILLIS, registration);
    }
  }

  function watchReleases(registration) {
    function check() {
      if (!document.hidden) {
        registration.update().catch(function offline() {});
      }
    }
    outdatedAtOpening = Boolean(registration.waiting);
    navigator.serviceWorker.onmessage = function (message) {
      if (message.data.question === "idle") {
        message.ports[0].postMessage(isIdle());
      } else {
        outdated = message.data.release !== RELEASE;
        if (outdated) {
          outdatedAtOpening = outdatedAtOpening || message.data.atOpening;
          upgradeWhenIdle(registration);
        }
      }
    };
    if (registration.active) {
      registration.active.postMessage("opened");
    }
    registration.addEventListener("updatefound", function () { upgradeWhenIdle(registration); });
    // An installed game may stay open for weeks, and a browser looks for a new worker only as a page loads.
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
    setInterval(check, CHECK_MILLIS);
    check();
    // Chromium puts off a change of worker while the old one is still serving the page's icons.
    timer = setTimeout(upgradeWhenIdle, RETRY_MILLIS, registration);
  }

  document.getElementById("downloads").hidden = false;
  try {
    navigator.serviceWorker.register("service-worker.js").then(watchReleases, function refused() {});
    watchInput();
  } catch (unavailable) {
    // There are no service workers on plain http or in a sandbox. The game then needs the network to start.
  }
})();
