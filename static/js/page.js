// Toasts, the dialog, and the behaviours that data attributes ask for.
const Daybook = (() => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const on = (type, handler, capture) => document.addEventListener(type, handler, capture);
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const visible = (el) => el.offsetParent && !el.closest("details:not([open]) > :not(summary)");
  const [dialog, dialogBody, toasts] = all("#dialog, #dialog-body, #toasts");
  const title = document.title;

  function toast(textContent, tone = "") {
    // An open dialog covers and silences everything outside it.
    const parent = dialog.open ? dialog : document.body;
    if (toasts.parentNode !== parent) parent.append(toasts);
    const line = toasts.appendChild(make("p", { className: `toast ${tone}`, textContent }));
    setTimeout(() => line.remove(), 4000 + 50 * textContent.length);
  }

  function openDialog() {
    dialog.setAttribute("aria-label", all("h1, h2", dialog)[0]?.textContent || "Dialog");
    if (!dialog.open) dialog.showModal();
    all("input, select, textarea", dialog).find(visible)?.focus();
  }

  function tick() {
    for (const el of all("[data-countdown]")) {
      const left = Math.max(0, Math.ceil((new Date(el.dateTime) - Date.now()) / 1000));
      const [h, m] = [Math.floor(left / 3600), Math.floor(left / 60) % 60];
      el.textContent = h > 47 ? `${Math.floor(h / 24)} days` : h ? `${h}h ${m}m` : `${m}m ${left % 60}s`;
      // Ask again now and then: the server's clock may be behind ours.
      if (!left && !(Date.now() - el.askedAt < 10000)) {
        el.askedAt = Date.now();
        Daybook.refresh?.(el.closest(".live")?.dataset.topics);
      }
    }
  }

  function showWhen() {
    for (const el of all("form [data-show-when]")) {
      const [name, wanted] = el.dataset.showWhen.split("=");
      const chosen = new FormData(el.closest("form")).getAll(name);
      const part = el.matches("input, select, textarea") ? el.closest(".field") || el : el;
      part.hidden = !wanted.split(",").some((value) => chosen.includes(value));
      // Out of sight, a control must be neither required nor sent.
      for (const control of all(part.hidden ? ":enabled" : "[data-off]", part)) {
        control.disabled = control.toggleAttribute("data-off", part.hidden);
      }
    }
  }

  const [today, otherDay] = [undefined, "medium"].map((dateStyle) => new Intl.DateTimeFormat([], { dateStyle, timeStyle: "short" }));
  function enhance() {
    for (const el of all("time[datetime]")) {
      const date = new Date(el.dateTime);
      el.textContent = (date.toDateString() === new Date().toDateString() ? today : otherDay).format(date);
    }
    const count = all("[data-title-count]")[0]?.dataset.titleCount;
    document.title = count ? `(${count}) ${title}` : title;
    tick();
    showWhen();
  }

  on("click", ({ target }) => {
    for (const menu of all("[data-menu]")) if (!menu.contains(target)) menu.open = false;
    const button = target.closest("button");
    const { step, copy, print } = button?.dataset || {};
    if (step) {
      const [input] = all("input", button.parentNode);
      input.stepUp(step);
      input.dispatchEvent(new Event("change", { bubbles: true }));
    }
    if (copy) {
      // navigator.clipboard is missing on plain http.
      const source = button.parentNode.appendChild(make("textarea", { value: copy }));
      source.select();
      toast(document.execCommand("copy") ? "Copied." : "Couldn't copy that.");
      source.remove();
      button.focus();
    }
    if (print === "") window.print();
  });

  on("change", ({ target }) => {
    const name = target.dataset.selectAll;
    for (const box of name ? target.form?.elements || all("input") : []) {
      if (box.name === name && !box.disabled) box.checked = target.checked;
    }
    showWhen();
    if (target.closest("[data-autosubmit]")) {
      // Safari 15 has no requestSubmit().
      const button = target.form.appendChild(make("button", { hidden: true }));
      button.click();
      button.remove();
    }
  });

  on("keydown", (event) => {
    if (event.key === "Escape") for (const menu of all("[data-menu]")) menu.open = false;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.target.matches("input:not([type=checkbox], [type=radio]), select, textarea")) return;
    const keys = new Map();
    for (const el of all("[data-key]:not(:disabled)", dialog.open ? dialog : document)) {
      if (visible(el) && !keys.has(el.dataset.key)) keys.set(el.dataset.key, el);
    }
    if (keys.has(event.key)) {
      event.preventDefault();
      keys.get(event.key).focus();
      keys.get(event.key).click();
    } else if (event.key === "?" && keys.size && !dialog.open) {
      dialogBody.innerHTML = "<h1>Keyboard shortcuts</h1>";
      for (const [key, el] of keys) {
        const label = el.getAttribute("aria-label") || el.firstChild?.textContent || el.textContent;
        dialogBody.appendChild(make("p")).append(make("kbd", { textContent: key }), ` ${label}`);
      }
      openDialog();
    }
  });

  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    dialogBody.replaceChildren();
    document.body.append(toasts);
  });
  on("htmx:afterSwap", ({ target, detail }) => {
    enhance();
    if (target === dialogBody) openDialog();
    if (target.matches("[data-keep-url]")) history.replaceState(null, "", detail.xhr.responseURL);
  });
  on("DOMContentLoaded", enhance);
  setInterval(tick, 1000);
  for (const line of all("p", toasts)) {
    line.remove();
    toast(line.textContent);
  }

  return { all, on, make, dialog, toast, enhance };
})();
