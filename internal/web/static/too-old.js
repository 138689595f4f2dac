// Runs before every screen's bundle, and leaves a sentence where the bundle cannot start.
// It must itself run in any browser, so it is ES5, which the build checks.
(function () {
  var needs = "It needs Safari 15 (iOS 15), Chrome 96 or Firefox 95, or later. Update the browser, or use another device.";
  // The newest of the styles and functions that the screens rely on. Newer syntax shows itself as a SyntaxError.
  var tooOld = !(
    window.CSS &&
    CSS.supports &&
    CSS.supports("aspect-ratio", "1") &&
    CSS.supports("selector(:is(a))") &&
    "replaceAll" in String.prototype
  );
  var lost = false;

  // mount() looks for this, since a bundle may run in a browser that would draw it wrongly.
  if (tooOld) document.documentElement.setAttribute("data-too-old", "");

  window.addEventListener(
    "error",
    function (event) {
      if (event.target instanceof HTMLScriptElement) lost = true;
      else if (event.error instanceof SyntaxError || /SyntaxError/.test(event.message)) tooOld = true;
    },
    true
  );

  window.addEventListener("load", function () {
    var waiting = document.getElementById("starting");
    if (!waiting) return;
    waiting.setAttribute("role", "alert");
    if (tooOld) waiting.textContent = "This browser is too old for Contig. " + needs;
    else if (lost) waiting.textContent = "Contig did not finish loading. Check the Wi-Fi, and reload the page.";
    else waiting.textContent = "Contig could not start in this browser. " + needs;
  });
})();
