/* Runs before a page's modules, in the JavaScript of 2009, so that a browser too old for them says
 * so and is not left blank. docs/languages.md lists the oldest that work. Each test below is of
 * something that came with those versions. */
(function () {
  var forConsole = !!document.querySelector("script[data-console]");

  function isRecent() {
    try {
      return new RegExp("\\p{L}", "u").test("a") && (forConsole ? "hasOwn" in Object && "HTMLDialogElement" in window : "fromEntries" in Object);
    } catch (_) {
      return false;
    }
  }

  function sayTooOld() {
    var request = new XMLHttpRequest();
    request.open("GET", "/words/browser.json" + location.search);
    request.onload = function () {
      var notice = document.createElement("h1");
      notice.className = "panel";
      notice.dir = "auto";
      notice.setAttribute("role", "alert");
      notice.textContent = JSON.parse(request.responseText).words[forConsole ? "browser.console" : "browser.pupil"];
      document.body.textContent = "";
      document.body.appendChild(notice);
    };
    request.send();
  }

  if (!isRecent()) sayTooOld();
  // This came with gaps in a flex box, for which there is no test.
  else if (!CSS.supports("inset", "0")) {
    var styles = document.head.appendChild(document.createElement("link"));
    styles.rel = "stylesheet";
    styles.href = "/shared/old.css";
  }
})();
