
// The live page: `#/name` shows `/views/name`, and a control with `data-path` calls the API.

const TOAST_MS = 8000;
const main = document.querySelector("main");
const toast = document.querySelector("#toast");
let fading;
let latest = 0;

function say(text, failed = false) {
  toast.value = text;
  toast.classList.toggle("bad", failed);
  clearTimeout(fading);
  fading = setTimeout(() => (toast.value = ""), TOAST_MS);
}

// Storage, unlike a cookie, belongs to this port alone. The token is worthless once the server has stopped.
function takeToken() {
  const [, token] = location.hash.match(/^#token=([\w-]+)$/) ?? [];
  if (token) localStorage.setItem("token", token);
  if (!location.hash.startsWith("#/")) history.replaceState(null, "", "#/overview");
}

async function request(path, method = "GET", body = undefined) {
  const headers = { Authorization: `Bearer ${localStorage.getItem("token")}`, "Content-Type": "application/json" };
  const response = await fetch(path, { method, headers, body }).catch(() => {
    throw new Error("The server has stopped; run memento ui again.");
  });
  if (response.ok) return response;
  if (response.status === 401) throw new Error("Open the address that memento ui printed: it holds this run's token.");
  throw new Error((await response.json().catch(() => ({}))).detail ?? "The server failed; its terminal says why.");
}

async function show({ inPlace = false } = {}) {
  takeToken();
  const turn = ++latest;
  const view = location.hash.slice(2);
  const unfolded = [...main.querySelectorAll("section:has(.more[open])")].map((section) => section.id);
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#/${view.split("?")[0]}` ? "page" : null;
  }
  main.ariaBusy = "true";
  try {
    // Only a view is ever shown as HTML, whatever the address says.
    const address = new URL(`/views/${view}`, location.origin);
    if (!address.pathname.startsWith("/views/")) throw new Error("There is no such page.");
    const html = await (await request(address)).text();
    if (turn === latest) main.innerHTML = html;
  } catch (error) {
    const failure = { className: "card pad warning", role: "alert", textContent: error.message };
    if (turn === latest) main.replaceChildren(Object.assign(document.createElement("p"), failure));
  }
  if (turn !== latest) return;
  main.ariaBusy = null;
  document.title = `${main.querySelector("h1")?.textContent ?? "Error"} · memento`;
  showControls();
  if (inPlace) for (const id of unfolded) main.querySelector(`#${id} .more`)?.setAttribute("open", "");
  else scrollTo(0, 0);
  (main.querySelector("input[autofocus]") ?? main).focus({ preventScroll: true });
}

function go(hash) {
  if (hash === location.hash) show({ inPlace: true });
  else location.hash = hash;
}

async function change(control, body) {
  const { path, method, then, confirm: question } = control.dataset;
  if (control.inert || (question && !confirm(question))) return;
  control.inert = true;
  try {
    say((await (await request(path, method, body)).json()).message);
    go(then ?? location.hash);
  } catch (error) {
    say(error.message, true);
    control.inert = false;
  }
}

function valuesOf(form) {
  const valueOf = (field) => {
    if (field.type === "checkbox") return field.checked;
    if (field.name === "tags") return field.value.split(",").map((tag) => tag.trim()).filter(Boolean);
    return field.value || undefined;
  };
  return Object.fromEntries([...form.querySelectorAll("[name]")].map((field) => [field.name, valueOf(field)]));
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-path]");
  if (button) change(button, button.dataset.body);
  // The address names the view, so a link within the page must leave it alone.
  const link = event.target.closest("a[href^='#']:not([href^='#/'])");
  if (link) {
    event.preventDefault();
    const place = document.querySelector(link.hash);
    place.tabIndex = -1;
    place.focus({ preventScroll: true });
    place.scrollIntoView();
  }
});
document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (form.dataset.view) go(`#/${form.dataset.view}?${new URLSearchParams(new FormData(form))}`);
  else change(form, JSON.stringify(valuesOf(form)));
});
addEventListener("hashchange", () => show());
show();
