// A classic script in the oldest syntax, since a browser below the floor cannot read the others.
// Chromium 85 brought the first of these, and Safari 15.4 the second.
if (!"".replaceAll || !window.HTMLDialogElement) {
  document.getElementById("app").style.display = "none";
  document.getElementById("too-old").removeAttribute("hidden");
}
