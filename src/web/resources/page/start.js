// Starts the game, and does for it the few things that are more than a line of JavaScript.
// It is written for old browsers too, since they must get as far as saying what they lack.
var deadwater = {};

(function () {
  "use strict";

  // A module that has nothing but an empty struct type, which only Wasm GC knows.
  var GC_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0];
  var messages = element("obstacle").dataset;
  var module;

  function element(id) {
    return document.getElementById(id);
  }

  function show(playable) {
    element("toolbar").hidden = element("stage").hidden = !playable;
    element("obstacle").hidden = playable;
  }

  function giveUp(sentence) {
    element("obstacle").textContent = element("caption").textContent = sentence;
    show(false);
  }

  function unpack(base64) {
    var letters = atob(base64);
    var bytes = new Uint8Array(letters.length);
    for (var i = 0; i < bytes.length; i++) {
      bytes[i] = letters.charCodeAt(i);
    }
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }

  // This runs in the worker, whose first message is the module.
  function serve() {
    self.onmessage = function (first) {
      self.onmessage = null;
      TeaVM.wasmGC.load(first.data)
        .then(function (game) { game.exports.main(["worker"]); })
        .then(function () { self.postMessage(true); }, function () { self.postMessage(false); });
    };
  }

  deadwater.startWorker = function (then) {
    var script = URL.createObjectURL(new Blob([element("runtime").text, "\n(", serve, ")();"], {type: "text/javascript"}));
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

  deadwater.toggleFullScreen = function () {
    if (!document.fullscreenEnabled) {
      return Promise.reject();
    }
    return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  };

  if (!window.WebAssembly || !WebAssembly.validate(new Uint8Array(GC_MODULE))) {
    giveUp(messages.oldBrowser);
    return;
  }
  unpack(element("module").text)
    .then(function (bytes) {
      module = bytes;
      return TeaVM.wasmGC.load(bytes);
    })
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
