// Starts the game, and does for it the few things that are more than a line of JavaScript.
// It is written for old browsers too, since they must get as far as saying what they lack.
var deadwater = {};

(function () {
  "use strict";

  // A module with the two newest things that the game needs: a struct type, and a function with a try_table.
  var PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 2, 95, 0, 96, 0, 0, 3, 2, 1, 1, 10, 8, 1, 6, 0, 31, 64, 0, 11, 11];
  var messages = element("obstacle").dataset;
  var module;

  function element(id) {
    return document.getElementById(id);
  }

  function show(playable) {
    element("stage").hidden = !playable;
    element("obstacle").hidden = playable;
  }

  function giveUp(sentence) {
    element("obstacle").textContent = element("caption").textContent = sentence;
    element("toolbar").hidden = true;
    show(false);
  }

  function decode(base64) {
    if (Uint8Array.fromBase64) {
      return Uint8Array.fromBase64(base64);
    }
    var letters = atob(base64);
    var bytes = new Uint8Array(letters.length);
    for (var i = 0; i < bytes.length; i++) {
      bytes[i] = letters.charCodeAt(i);
    }
    return bytes;
  }

  // The module is compiled as it is unpacked. TeaVM streams only from an address, and hands anything else to compile().
  function load(packed) {
    var bytes = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
    WebAssembly.compile = WebAssembly.compileStreaming;
    return TeaVM.wasmGC.load(new Response(bytes, {headers: {"Content-Type": "application/wasm"}}));
  }

  // This runs in the worker, whose first message is the packed module.
  function serve() {
    self.onmessage = function (first) {
      self.onmessage = null;
      load(first.data)
        .then(function (game) { game.exports.main(["worker"]); })
        .then(function () { self.postMessage(true); }, function () { self.postMessage(false); });
    };
  }

  deadwater.startWorker = function (then) {
    var script = URL.createObjectURL(new Blob([element("runtime").text, "\n", load, ";(", serve, ")();"], {type: "text/javascript"}));
    new Promise(function (resolve, reject) {
      var worker = new Worker(script);
      worker.onerror = reject;
      worker.onmessage = function (ready) { resolve(ready.data ? worker : null); };
      worker.postMessage(module);
    })
      .catch(function () { return null; })
      .then(function (worker) {
        URL.revokeObjectURL(script);
        then(worker);
      });
  };

  deadwater.download = function (name, bytes) {
    var link = document.createElement("a");
    // As plain text, some browsers would add .txt to the name.
    link.href = URL.createObjectURL(new Blob([bytes], {type: "application/octet-stream"}));
    link.download = name;
    link.click();
    setTimeout(function () { URL.revokeObjectURL(link.href); }, 60000);
  };

  deadwater.toggleFullScreen = function (onlyOn) {
    if (!document.fullscreenEnabled) {
      return Promise.reject();
    }
    return document.fullscreenElement && !onlyOn ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  };

  // A move to another monitor changes the density, and no size.
  deadwater.watchSize = function (target, changed) {
    new ResizeObserver(changed).observe(target);
    (function watchDensity() {
      matchMedia("(resolution: " + devicePixelRatio + "dppx)").addEventListener("change", function (change) {
        watchDensity();
        changed(change);
      }, {once: true});
    })();
  };

  if (window.visualViewport) {
    visualViewport.addEventListener("resize", function () {
      document.body.classList.toggle("zoomed", visualViewport.scale > 1.01);
    });
  }

  if (!window.WebAssembly || !WebAssembly.validate(new Uint8Array(PROBE))) {
    giveUp(messages.oldBrowser);
    return;
  }
  module = decode(element("module").text);
  Promise.resolve(module)
    .then(load)
    .then(function (game) {
      show(true);
      game.exports.main([]);
      // In a frame, the keyboard stays with the page around it until somebody clicks.
      if (window.top === window) {
        element("game").focus();
      }
    })
    .catch(function (fault) { giveUp(messages.failed.split("{0}").join(fault) + " " + messages.oldBrowser); });
})();
