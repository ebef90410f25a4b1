// Sends each write once, and shows its answer, refusal or loss.
(() => {
  const { all, on, make, toast, dialog } = Daybook;
  const cancel = (event) => event.preventDefault();
  let problems = 0;

  function renewKeys(root) {
    for (const input of all("[name=idempotency_key]", root)) {
      input.value = [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(16).padStart(8, 0)).join("");
    }
  }

  function reveal(control) {
    for (const details of all("details")) if (details.contains(control)) details.open = true;
  }

  function describe(control, errorId) {
    const ids = [errorId, `${control.id}-help`].filter((id) => document.getElementById(id));
    control.setAttribute("aria-describedby", ids.join(" "));
    if (errorId) control.setAttribute("aria-invalid", true);
    else control.removeAttribute("aria-invalid");
  }

  function problemOf(xhr) {
    if (!xhr.status) return { detail: "The server didn't answer. Check your connection; it is safe to try again." };
    try {
      return JSON.parse(xhr.responseText);
    } catch {
      return { detail: `That didn't work (error ${xhr.status}). Reload and try again.` };
    }
  }

  function showProblem(form, { detail, errors }) {
    const line = (className, textContent) => {
      const el = make("p", { className, textContent, id: `problem-${++problems}`, isProblem: true });
      el.dataset.problem = "";
      el.setAttribute("role", "alert");
      return el;
    };
    const rest = [];
    for (const [name, messages] of Object.entries(errors || {})) {
      const text = [messages].flat().join(" ");
      const control = all("[name]:not([type=hidden], button)", form).find((el) => el.name === name && !el.disabled);
      if (!control?.isConnected) {
        rest.push(text);
        continue;
      }
      const error = (control.closest(".field") || form).appendChild(line("error full", text));
      describe(control, error.id);
      reveal(control);
    }
    const [first] = all("[aria-invalid]", form);
    first?.focus();
    const text = rest.join(" ") || (!first && detail);
    if (!text) return;
    if (!form.isConnected || form.matches(".one-button")) return toast(text, "bad");
    form.prepend(line("notice bad full", text));
    form.firstChild.scrollIntoView({ block: "nearest" });
  }

  function finish(form, xhr, path) {
    const again = form.queued?.shift();
    form.removeAttribute("aria-busy");
    for (const el of all("[data-problem]", form)) el.remove();
    for (const el of all("[aria-invalid]", form)) describe(el);
    // A plain redirect, such as to the sign-in page, must not pass for a success.
    const moved = xhr.status === 200 && new URL(xhr.responseURL).pathname !== new URL(path, location).pathname;
    const redirect = xhr.getResponseHeader("HX-Redirect") || (moved && xhr.responseURL);
    if (redirect) {
      // The key stays, so a click while the next page loads is only a replay.
      const samePage = new URL(redirect, location).href.split("#")[0] === location.href.split("#")[0];
      Daybook.leaving = true;
      location.href = redirect;
      if (samePage && redirect.includes("#")) location.reload();
    } else if (xhr.status >= 200 && xhr.status < 300) {
      HTMLFormElement.prototype.reset.call(form);
      renewKeys(form);
      Daybook.enhance();
      if (dialog.contains(form)) dialog.close();
      Daybook.apply(xhr.responseText, Number(xhr.getResponseHeader("Daybook-Event") ?? NaN));
      again?.click();
    } else {
      form.queued = [];
      showProblem(form, problemOf(xhr));
    }
  }

  on("click", (event) => {
    const button = event.target.closest("[hx-post] button:not([type=button], [data-repeatable])");
    if (button && event.detail > 1) cancel(event);
  }, true);

  on("submit", (event) => {
    const { target: form, submitter } = event;
    const busy = form.hasAttribute("aria-busy");
    const question = submitter?.dataset.confirm || form.dataset.confirm;
    if (busy && submitter?.matches("[data-repeatable]")) (form.queued ||= []).push(submitter);
    if (busy || (question && !confirm(question))) {
      cancel(event);
      event.stopPropagation();
    }
  }, true);

  on("invalid", ({ target }) => reveal(target), true);

  on("htmx:configRequest", ({ detail }) => {
    // htmx 1.7 misses the clicked button in Safari, and under an icon.
    const button = detail.triggeringEvent?.submitter;
    if (button?.name) detail.parameters[button.name] = button.value;
    detail.path = button?.getAttribute("formaction") || detail.path;
    detail.timeout = detail.target.matches("[enctype]") ? 0 : 30000;
  });

  // Listen on the request itself: a refresh may remove the form before its answer comes.
  on("htmx:beforeSend", ({ target: el, detail: { xhr, target, pathInfo } }) => {
    if (el === target && el.matches("form[hx-post]")) {
      el.setAttribute("aria-busy", true);
      xhr.addEventListener("loadend", () => finish(el, xhr, pathInfo.path));
      el.addEventListener("htmx:beforeOnLoad", (event) => event.target === el && cancel(event));
    } else {
      const report = () => (!xhr.status || xhr.status >= 400) && toast(problemOf(xhr).detail, "bad");
      for (const type of ["load", "error", "timeout"]) xhr.addEventListener(type, report);
    }
  });

  // Going back may restore a page whose keys were used.
  addEventListener("pageshow", () => {
    Daybook.leaving = false;
    renewKeys(document);
  });
})();
