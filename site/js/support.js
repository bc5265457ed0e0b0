// Tells the reader if this browser cannot run the site. It is a classic script, and the build
// lowers it to ES5, so that browsers which cannot read the modules still run it.

/** One mark for each of the oldest browsers in py/sitebuild/browsers.js. */
function isRecent() {
  try {
    // biome-ignore lint/complexity/useRegexLiterals: a literal would stop the whole script
    new RegExp("(?<=a)b"); // Safari 16.4
    return (
      CSS.supports("height", "1dvh") && // Chrome 108
      CSS.supports("selector(:has(a))") // Firefox 121
    );
  } catch (_) {
    return false;
  }
}

/** @param {string} reason */
function refuse(reason) {
  var root = document.documentElement;
  var main = document.querySelector("main");
  var text = document.getElementById("page-text");
  var message = document.createElement("p");
  root.setAttribute("data-unsupported", reason);
  if (!main || !text || !root.hasAttribute("data-engine")) return;
  root.setAttribute("data-engine", "failed");
  message.id = "unsupported";
  message.setAttribute("role", "alert");
  message.textContent = JSON.parse(text.textContent)[`unsupported.${reason}`];
  main.insertBefore(message, main.firstChild);
}

if (!isRecent()) refuse("old");
else if (typeof WebAssembly !== "object") refuse("webassembly");
