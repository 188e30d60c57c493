// Old syntax only: this must run in a browser that cannot read the rest.
addEventListener("load", function () {
  if (document.documentElement.hasAttribute("data-pocket")) return;
  document.getElementById("app").style.display = "none";
  document.getElementById("unsupported").style.display = "block";
});
